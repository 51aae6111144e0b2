package polku.engine.world;

import java.util.Arrays;

/** The edges at one node. It is filled again for each node, so that a search allocates nothing. */
public final class Edges {
  private int[] nodes = new int[8];
  private double[] costs = new double[8];
  private int size;

  public int size() {
    return size;
  }

  /** The node at the far end of an edge. */
  public int node(int edge) {
    return nodes[edge];
  }

  public double cost(int edge) {
    return costs[edge];
  }

  public void clear() {
    size = 0;
  }

  public void add(int node, double cost) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, size * 2);
      costs = Arrays.copyOf(costs, size * 2);
    }
    set(size++, node, cost);
  }

  public void set(int edge, int node, double cost) {
    nodes[edge] = node;
    costs[edge] = cost;
  }
}
