package polku.engine.search;

import polku.engine.scene.Status;

/** How a search ended, and the nodes that it leads through, from the start. */
public final class Route {
  private final Status status;
  private final int[] nodes;
  private final double cost;

  Route(Status status, int[] nodes, double cost) {
    this.status = status;
    this.nodes = nodes;
    this.cost = cost;
  }

  static Route none(Status status) {
    return new Route(status, new int[0], Double.POSITIVE_INFINITY);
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

  public int moves() {
    return nodes.length - 1;
  }

  public double cost() {
    return cost;
  }
}
