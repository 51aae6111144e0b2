package polku.engine.trace;

import java.util.function.IntPredicate;
import polku.engine.base.Cost;
import polku.engine.world.Graph;

/**
 * What a search and whoever replays it must agree on: where it runs, and how its open list is
 * ordered. Each search has one of its own, by which the trace knows it.
 */
public final class SearchSpec {
  private final String listing;
  private final Graph graph;
  private final IntPredicate goal;
  private final Choices choices;
  private final boolean informed;

  /**
   * @param listing the id of its pseudocode and captions
   * @param informed whether it has estimates h to show
   */
  public SearchSpec(
      String listing, Graph graph, IntPredicate goal, Choices choices, boolean informed) {
    this.listing = listing;
    this.graph = choices.inChosenOrder(graph);
    this.goal = goal;
    this.choices = choices;
    this.informed = informed;
  }

  public String listing() {
    return listing;
  }

  public Graph graph() {
    return graph;
  }

  public Choices choices() {
    return choices;
  }

  public boolean isInformed() {
    return informed;
  }

  public boolean isGoal(int node) {
    return goal.test(node);
  }

  /** The node with the lowest f is expanded next. */
  public double f(double g, double h) {
    return Cost.round(g + h);
  }

  /**
   * Of nodes with equal f the lowest rank goes first, and of those the earliest arrival.
   *
   * @param arrival how many routes the search had accepted before this node's
   */
  public double rank(int node, double g, int arrival) {
    return isGoal(node) ? Double.NEGATIVE_INFINITY : choices.rank(graph, node, g, arrival);
  }
}
