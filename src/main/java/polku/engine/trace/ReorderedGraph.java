package polku.engine.trace;

import polku.engine.world.Edges;
import polku.engine.world.Graph;

/** A graph whose successors come sorted by a key. */
final class ReorderedGraph implements Graph {
  interface Key {
    int of(int node, int successor, int position);
  }

  private final Graph graph;
  private final Key key;

  ReorderedGraph(Graph graph, Key key) {
    this.graph = graph;
    this.key = key;
  }

  @Override
  public void successors(int node, Edges edges) {
    graph.successors(node, edges);
    int[] keys = new int[edges.size()];
    for (int position = 0; position < keys.length; position++) {
      int successor = edges.node(position);
      double cost = edges.cost(position);
      int sortKey = key.of(node, successor, position);
      int hole = position;
      for (; hole > 0 && keys[hole - 1] > sortKey; hole--) {
        keys[hole] = keys[hole - 1];
        edges.set(hole, edges.node(hole - 1), edges.cost(hole - 1));
      }
      keys[hole] = sortKey;
      edges.set(hole, successor, cost);
    }
  }

  @Override
  public void predecessors(int node, Edges edges) {
    graph.predecessors(node, edges);
  }

  @Override
  public boolean isFixed() {
    return graph.isFixed();
  }

  @Override
  public int placeOf(int node) {
    return graph.placeOf(node);
  }

  @Override
  public int turnOf(int node) {
    return graph.turnOf(node);
  }

  @Override
  public boolean isRevisit(int node) {
    return graph.isRevisit(node);
  }
}
