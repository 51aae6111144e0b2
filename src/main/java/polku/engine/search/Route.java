package polku.engine.search;

import polku.engine.base.Cost;
import polku.engine.scene.Status;
import polku.engine.world.Edges;
import polku.engine.world.Graph;

/** How a search ended, and the nodes that it leads through, from the start. */
public final class Route {
  private final Status status;
  private final int[] nodes;
  private final int[] corners;
  private final double cost;

  public Route(Status status, int[] nodes, double cost) {
    this(status, nodes, nodes, cost);
  }

  /** An any-angle route goes straight from corner to corner, over the cells of {@code nodes}. */
  public Route(Status status, int[] nodes, int[] corners, double cost) {
    this.status = status;
    this.nodes = nodes;
    this.corners = corners;
    this.cost = cost;
  }

  public static Route none(Status status) {
    return new Route(status, new int[0], Double.POSITIVE_INFINITY);
  }

  /** At the cost that a graph puts on it, which is infinite if one of its moves is not there. */
  public static Route along(Graph graph, Status status, int[] nodes) {
    Edges edges = new Edges();
    double cost = 0;
    for (int move = 1; move < nodes.length; move++) {
      graph.successors(nodes[move - 1], edges);
      cost = Cost.round(cost + edges.costTo(nodes[move]));
    }
    return new Route(status, nodes, cost);
  }

  public Status status() {
    return status;
  }

  public boolean isFound() {
    return status == Status.SOLVED;
  }

  public int[] nodes() {
    return nodes;
  }

  public int[] corners() {
    return corners;
  }

  public int moves() {
    return nodes.length - 1;
  }

  public double cost() {
    return cost;
  }

  /** Where a node is on the route, or -1. */
  public int indexOf(int node) {
    int index = nodes.length - 1;
    while (index >= 0 && nodes[index] != node) {
      index--;
    }
    return index;
  }
}
