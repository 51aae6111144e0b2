package polku.engine.search;

import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;

/** Cheapest routes, found offstage, for a run to be measured against. */
public final class Optimum {
  private Optimum() {}

  /** The cost of an agent's cheapest route with the map to itself; infinite if it has none. */
  public static double cost(Context context, Agent agent, Graph graph) {
    Context offstage = context.offstage();
    Heuristic safe = Heuristics.admissible(context, agent);
    SearchSpec spec =
        new SearchSpec("astar", graph, node -> node == agent.to(), offstage.choices(), safe, true);
    PathSearch search = new BestFirstSearch(offstage, spec, agent.from());
    double cost = search.finish().cost();
    search.release();
    return cost;
  }

  /** The sum of the turns that the agents need if nobody is in the way. No plan costs less. */
  public static double sumOfTurnsAlone(Context context) {
    double sum = 0;
    Edges edges = new Edges();
    for (Agent agent : context.scene().agents()) {
      Graph graph = context.scene().graphFor(agent);
      NodeIndex reached = new NodeIndex();
      reached.add(agent.from());
      int next = 0;
      while (reached.indexOf(agent.to()) == NodeIndex.ABSENT) {
        if (next == reached.size()) {
          return Double.POSITIVE_INFINITY;
        }
        for (int ringEnd = reached.size(); next < ringEnd; next++) {
          graph.successors(reached.node(next), edges);
          for (int edge = 0; edge < edges.size(); edge++) {
            reached.intern(edges.node(edge));
          }
        }
        sum += agent.pace();
      }
    }
    return sum;
  }
}
