package polku.engine.agents.cooperative;

import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.TrueDistances;
import polku.engine.trace.Layer;
import polku.engine.world.Graph;
import polku.engine.world.TollGraph;

/**
 * The turn at which a space-time search stops looking ahead. An agent can always wait, so without
 * one a search with no solution would never end. Once the last reservation has lapsed, waiting
 * gains nothing; so that turn plus the longest walk to the goal is late enough to lose no plan.
 */
final class Horizon {
  static final Option OPTION = Option.integer("horizon", 1, 100_000_000, "auto");

  private static final int UNKNOWN = Integer.MAX_VALUE;

  private final Context context;
  private final Agent agent;
  private final Reservations reservations;
  private int turn;

  Horizon(Context context, Agent agent, Reservations reservations) {
    this.context = context;
    this.agent = agent;
    this.reservations = reservations;
    this.turn = context.options().integer(OPTION, UNKNOWN);
  }

  /** Finding the longest walk visits every place, so it waits until the search has cost as much. */
  int turn(int nodesGenerated) {
    if (turn == UNKNOWN && nodesGenerated >= context.world().size()) {
      Graph aroundParked = new TollGraph(context.scene().graphFor(agent), this::tollAt);
      int longestWalk = new TrueDistances(context, aroundParked, agent.to()).mostMoves();
      turn = reservations.lastChange() + (longestWalk + 1) * agent.pace();
    }
    return turn;
  }

  private double tollAt(int place) {
    int heldUntil = reservations.lastTurnHeld(context.world().footprint(place, agent.size()));
    return heldUntil == Layer.FOR_EVER ? Double.POSITIVE_INFINITY : 0;
  }
}
