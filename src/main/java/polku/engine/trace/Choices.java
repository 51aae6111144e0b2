package polku.engine.trace;

import polku.engine.base.Hash;
import polku.engine.world.Graph;
import polku.engine.world.World;

/**
 * Every choice that an algorithm leaves free: a tie, the order of successors, who yields. A scene
 * sets a rule for each, and may script the first few choices outright.
 */
public final class Choices {
  private final World world;
  private final TieRule ties;
  private final NeighbourOrder neighbours;
  private final int seed;
  private final Script script;

  public Choices(World world, TieRule ties, NeighbourOrder neighbours, int seed, Script script) {
    this.world = world;
    this.ties = ties;
    this.neighbours = neighbours;
    this.seed = seed;
    this.script = script;
  }

  public TieRule ties() {
    return ties;
  }

  public Script script() {
    return script;
  }

  double rank(Graph graph, int node, double g, int arrival) {
    return switch (ties) {
      case HIGH_G -> -g;
      case LOW_G -> g;
      case FIRST_IN -> arrival;
      case LAST_IN -> -arrival;
      case NAME -> world.rankByName(graph.placeOf(node));
      case RANDOM -> Hash.of(seed, node);
      case FIRST_VISIT -> graph.isRevisit(node) ? 1 : 0;
    };
  }

  Graph inChosenOrder(Graph graph) {
    return switch (neighbours) {
      case LISTED -> graph;
      case REVERSED -> new ReorderedGraph(graph, (node, next, position) -> -position);
      case NAME ->
          new ReorderedGraph(
              graph, (node, next, position) -> world.rankByName(graph.placeOf(next)));
      case RANDOM ->
          new ReorderedGraph(graph, (node, next, position) -> Hash.of(Hash.of(seed, node), next));
    };
  }
}
