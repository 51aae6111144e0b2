package polku.engine.search;

import polku.engine.scene.Context;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;
import polku.engine.world.ReversedGraph;

/** The exact cost from any node to a goal, by Dijkstra's algorithm run back from the goal. */
public final class TrueDistances implements Heuristic {
  private final BestFirstSearch search;

  public TrueDistances(Context context, Graph graph, int goal) {
    Context offstage = context.offstage();
    SearchSpec spec =
        new SearchSpec(
            "dijkstra", new ReversedGraph(graph), node -> false, offstage.choices(), null, false);
    this.search = new BestFirstSearch(offstage, spec, goal);
  }

  /** Searches only as far as it must. The distance is infinite where there is no route. */
  @Override
  public double estimate(int node) {
    while (!search.hasClosed(node)) {
      if (!search.advance()) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return search.tree().g(search.tree().entryOf(node));
  }

  /** Frees the search's memory. It cannot be asked anything after this. */
  void release() {
    search.release();
  }

  /** The most moves that the cheapest route from any node to the goal has. */
  public int mostMoves() {
    search.finish();
    return search.tree().height();
  }
}
