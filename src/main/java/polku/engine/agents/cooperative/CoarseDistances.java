package polku.engine.agents.cooperative;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import polku.engine.base.Cost;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.search.Heuristics;
import polku.engine.search.faster.Level;
import polku.engine.search.faster.PartialRefinement;
import polku.engine.trace.Layer;
import polku.engine.world.Heuristic;

/**
 * Distances to a goal from a reverse search on a level of abstraction (Sturtevant and Buro 2006).
 * It holds far fewer nodes than on the grid, but all the cells of a region get the same answer. So
 * an agent's window must reach out of its region, or it sees no way that is better than another.
 */
final class CoarseDistances implements Heuristic {
  private static final int MOST_CELLS_DRAWN = 20_000;

  private final List<Level> below = new ArrayList<>();
  private final ReverseSearch search;
  private final Heuristic straight;

  CoarseDistances(Context context, Agent agent, int levelNumber) {
    Level level = Level.of(context.scene(), agent);
    for (Level above = level.above();
        above != null && below.size() < levelNumber;
        above = level.above()) {
      below.add(level);
      level = above;
    }
    Level top = level;
    int start = regionOf(agent.from());
    double rate = context.world().cheapestRate();
    this.search =
        new ReverseSearch(
            context,
            top,
            regionOf(agent.to()),
            region -> Cost.round(rate * top.distance(region, start)));
    this.straight = Heuristics.admissible(context, agent);
    if (context.recorder().wantsDetail()
        && context.world().size() <= MOST_CELLS_DRAWN / context.scene().agents().size()) {
      int[] regions = new int[context.world().size()];
      Arrays.setAll(regions, this::regionOf);
      context.recorder().path(PartialRefinement.REGIONS, Layer.NO_AGENT, regions);
    }
  }

  private int regionOf(int cell) {
    int node = cell;
    for (Level level : below) {
      node = node < 0 ? node : level.parentOf(node);
    }
    return node;
  }

  /** Within the goal's own region, only the straight distance tells the cells apart. */
  @Override
  public double estimate(int cell) {
    double coarse = search.estimate(regionOf(cell));
    return coarse == 0 ? straight.estimate(cell) : Math.max(coarse, straight.estimate(cell));
  }
}
