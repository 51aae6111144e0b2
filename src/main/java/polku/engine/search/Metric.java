package polku.engine.search;

import polku.engine.base.Cost;
import polku.engine.world.Heuristic;
import polku.engine.world.World;

/** Ways to measure the distance between two points that are dx and dy apart, ignoring walls. */
interface Metric {
  /** Exact on an empty grid with four moves. */
  Metric MANHATTAN = (dx, dy) -> dx + dy;

  /** Exact on an empty grid with eight moves: diagonally while that helps, then straight. */
  Metric OCTILE = (dx, dy) -> dx > dy ? dx - dy + dy * Cost.DIAGONAL : dy - dx + dx * Cost.DIAGONAL;

  /** Capped, because a diagonal move costs a hair less than the true √2. */
  Metric EUCLIDEAN = (dx, dy) -> Math.min(Math.sqrt(dx * dx + dy * dy), OCTILE.distance(dx, dy));

  Metric CHEBYSHEV = Math::max;

  double distance(double dx, double dy);

  default Heuristic towards(World world, int goal) {
    double goalX = world.x(goal);
    double goalY = world.y(goal);
    return node -> distance(Math.abs(world.x(node) - goalX), Math.abs(world.y(node) - goalY));
  }
}
