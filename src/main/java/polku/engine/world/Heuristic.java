package polku.engine.world;

import polku.engine.base.Cost;

/** An estimate of the cost from a node to the goal. */
public interface Heuristic {
  Heuristic ZERO = node -> 0;

  double estimate(int node);

  default Heuristic times(double factor) {
    return factor == 1 ? this : node -> Cost.round(factor * estimate(node));
  }
}
