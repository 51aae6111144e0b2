package polku.engine.search;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Options;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;

/**
 * A way to find one agent's path, which can stand alone in the catalogue or inside an algorithm for
 * many agents.
 *
 * @param id also the id of its pseudocode
 * @param options those that it reads besides the common ones
 */
public record Finder(String id, List<Option> options, BiFunction<Context, Agent, Planner> planner) {
  /** Searches for one agent as often as asked, on any variation of the agent's graph. */
  public interface Planner {
    PathSearch searchOn(Graph graph);
  }

  public static final Finder DIJKSTRA =
      new Finder(
          "dijkstra",
          List.of(Options.TIES.withDefault("first-in")),
          (context, agent) -> bestFirst("dijkstra", context, agent, null));

  public static final Finder ASTAR =
      new Finder(
          "astar",
          Heuristics.OPTIONS,
          (context, agent) ->
              bestFirst("astar", context, agent, Heuristics.forAgent(context, agent)));

  private static Planner bestFirst(
      String listing, Context context, Agent agent, @Nullable Heuristic heuristic) {
    int goal = agent.to();
    boolean reopens = context.options().flag(Heuristics.REOPEN);
    return graph -> {
      SearchSpec spec =
          new SearchSpec(
              listing, graph, node -> node == goal, context.choices(), heuristic, reopens);
      return new BestFirstSearch(context, spec, agent.from());
    };
  }
}
