package polku.engine.agents.cooperative;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.agents.TurnByTurn;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.search.faster.PartialRefinement;
import polku.engine.trace.Place;
import polku.engine.trace.Scope;

/**
 * Cooperative Partial-Refinement A* (Sturtevant and Buro 2006): PRA*, whose last refinement is the
 * windowed search. The coarse levels give a waypoint a little beyond the next k turns, and true
 * distances are needed only to that. Nothing is kept, so every plan begins from the top again.
 */
public final class CooperativeRefinement extends Windowed {
  private static final Option STEPS = Option.integer("k", 1, 100_000, 16);

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Finder.GRIDS,
          List.of(STEPS, EVERY, STAGGER),
          new Outline(
                  "cpra",
                  Map.of(
                      "cpra.coarse",
                      "pra",
                      "pra.plan",
                      "astar",
                      "cpra.replan",
                      SpaceTime.WINDOWED,
                      "windowed.update",
                      ReverseSearch.LISTING),
                  List.of(Scope.EXPANSION),
                  PartialRefinement.LAYERS)
              .adding(List.of(), List.of(CooperativeAStar.RESERVED)),
          Algorithm.Objection.NONE,
          CooperativeRefinement::new);

  private @Nullable ReverseSearch toWaypoint;

  private CooperativeRefinement(Context context, Floor floor) {
    super(context, floor, context.options().integer(STEPS));
  }

  @Override
  protected PathSearch search(Agent agent) {
    // A move on level 1 is about two cells.
    int coarseMoves = window / 2 + 1;
    // @line cpra.coarse
    return PartialRefinement.downToLevelOne(Situation.of(context, floor.now(agent)), coarseMoves);
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    if (toWaypoint != null) {
      super.conclude(agent, ended);
      toWaypoint.release();
      toWaypoint = null;
      recorder.clear(PartialRefinement.LAYERS);
      return null;
    }
    Route coarse = ended.result();
    int here = floor.placeOf(agent);
    // @line cpra.waypoint
    int waypoint = coarse.isFound() ? coarse.nodes()[coarse.moves()] : here;
    recorder.step(
        "cpra.waypoint",
        waypoint == agent.to() ? "cpra.to-goal" : "cpra.to-waypoint",
        agent.name(),
        new Place(waypoint));
    toWaypoint =
        new ReverseSearch(context, agent.going(here, waypoint), context.scene().graphFor(agent));
    return searchWindow(agent, toWaypoint);
  }
}
