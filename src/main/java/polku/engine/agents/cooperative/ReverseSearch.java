package polku.engine.agents.cooperative;

import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.Distances;
import polku.engine.search.faster.Level;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;
import polku.engine.world.ReversedGraph;

/**
 * Reverse Resumable A* (Silver 2005): true distances to a goal, worked out only when asked for. A*
 * runs from the goal towards the agent over reversed edges. With a consistent heuristic the g of
 * every closed node is exact, so to learn one more distance it only has to go on until that closes.
 */
public final class ReverseSearch implements Heuristic {
  static final String LISTING = "reverse";

  private final Context context;
  private final Graph graph;
  private final BestFirstSearch search;
  private boolean hasBegun;
  private boolean hasEnded;

  public ReverseSearch(Context context, Agent agent, Graph graph) {
    this(context, graph, agent.to(), towardsStartOf(agent, context));
  }

  ReverseSearch(Context context, Graph graph, int goal, Heuristic towardsAgent) {
    this.context = context;
    this.graph = graph;
    // No node is a goal to it. One that was returned before its successors were opened would hide
    // them.
    SearchSpec spec =
        new SearchSpec(
            LISTING,
            new ReversedGraph(graph),
            node -> false,
            context.choices(),
            towardsAgent,
            false);
    this.search = new BestFirstSearch(context, spec, goal);
  }

  private static Heuristic towardsStartOf(Agent agent, Context context) {
    Distances distances = new Distances(context.scene());
    return place -> distances.between(place, agent.from());
  }

  /** Infinite where there is no route, and 0 once the run's budget is spent. */
  @Override
  public double estimate(int node) {
    // @line reverse.known
    if (!search.hasClosed(node) && !hasEnded) {
      resumeUntilClosed(node);
    }
    if (search.hasClosed(node)) {
      return search.g(node);
    }
    return context.budget().ranOut() ? 0 : Double.POSITIVE_INFINITY;
  }

  private void resumeUntilClosed(int node) {
    Recorder recorder = context.recorder();
    int before = context.budget().spent();
    if (hasBegun) {
      search.resume();
      recorder.detail("reverse.known", "reverse.resumes", new Place(graph.placeOf(node)));
    }
    hasBegun = true;
    // @line reverse.loop
    while (!hasEnded && !search.hasClosed(node)) {
      hasEnded = !search.advance();
    }
    if (!hasEnded) {
      recorder.detail(
          "reverse.answer",
          graph instanceof Level ? "reverse.answers-coarsely" : "reverse.answers",
          new Place(graph.placeOf(node)),
          search.g(node),
          context.budget().spent() - before);
      // @line reverse.answer
      search.pause();
    }
  }

  public void release() {
    search.release();
  }
}
