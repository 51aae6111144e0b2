package polku.engine.agents;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Hash;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;

/**
 * Tells when a run has stopped getting anywhere. In a deadlock nobody moves. In a livelock agents
 * move, but only back into arrangements that they have been in again and again.
 */
final class Stall {
  /** Backing out of a dead end comes to every arrangement a second time, and is progress. */
  private static final int VISITS_OF_A_STALE_ARRANGEMENT = 3;

  private static final int LEAST_TURN_LIMIT = 100;

  private final Context context;
  private final Floor floor;
  private final int patience;
  private final PairIndex arrangements = new PairIndex();
  private final IntList visits = new IntList();
  private int turnLimit;
  private int turnsOfThought;
  private int staleTurns;
  private int staleSince;

  Stall(Context context, Floor floor, int patience) {
    this.context = context;
    this.floor = floor;
    this.patience = patience + 2 * slowestPace();
    this.turnLimit = context.options().integer(Simulator.TURNS, 0);
  }

  /** Notes the turn just played, and says why the run should end there, if it should. */
  @Nullable Message check(boolean isMidThought) {
    if (isMidThought) {
      turnsOfThought++;
    } else if (floor.scriptsWentOn() || visit() < VISITS_OF_A_STALE_ARRANGEMENT) {
      staleTurns = 0;
      staleSince = floor.turn();
    } else if (++staleTurns >= patience) {
      return diagnosis();
    }
    return isOutOfTurns() ? Message.of("agents.out-of-turns", floor.turn()) : null;
  }

  private int visit() {
    int one = 1;
    int other = 2;
    for (int place : floor.places()) {
      one = Hash.of(one, place);
      other = Hash.of(place, other);
    }
    int arrangement = arrangements.intern(one, other);
    if (arrangement == visits.size()) {
      visits.add(0);
    }
    visits.set(arrangement, visits.get(arrangement) + 1);
    return visits.get(arrangement);
  }

  private boolean isOutOfTurns() {
    if (context.options().integer(Simulator.TURNS, 0) > 0) {
      return floor.turn() >= turnLimit;
    }
    if (turnLimit == 0 && floor.turn() >= LEAST_TURN_LIMIT) {
      turnLimit =
          LEAST_TURN_LIMIT + slowestPace() * (6 * widestTrip() + context.scene().agents().size());
    }
    return turnLimit > 0 && floor.turn() - turnsOfThought >= turnLimit && floor.scriptsAreOver();
  }

  /** From the goal of an agent to the farthest place, for one agent in each separate area. */
  private int widestTrip() {
    int widest = 0;
    List<Agent> left = context.scene().team();
    while (!left.isEmpty()) {
      MoveCounts counts = MoveCounts.toGoalOf(left.get(0), context.scene());
      widest = Math.max(widest, counts.farthest());
      left.removeIf(agent -> counts.reaches(agent.to()));
    }
    return widest;
  }

  private int slowestPace() {
    int slowest = 1;
    for (Agent agent : context.scene().agents()) {
      slowest = Math.max(slowest, agent.pace());
    }
    return slowest;
  }

  private Message diagnosis() {
    List<Agent> pacing = new ArrayList<>(context.scene().agents());
    pacing.removeIf(agent -> floor.lastMoveOf(agent) <= floor.turn() - patience / 2);
    if (!pacing.isEmpty()) {
      return Message.of("agents.livelock", AgentDisplay.namesOf(pacing), staleSince);
    }
    int lastMove = 0;
    for (Agent agent : context.scene().agents()) {
      lastMove = Math.max(lastMove, floor.lastMoveOf(agent));
    }
    return Message.of("agents.standstill", lastMove, hindrance());
  }

  /** Who stands on the shortest way of the first agent that has not arrived. */
  private Message hindrance() {
    List<Agent> agents = context.scene().agents();
    for (Agent agent : agents) {
      if (agent.isHostile() || floor.placeOf(agent) == agent.to()) {
        continue;
      }
      MoveCounts way = MoveCounts.toGoalOf(agent, context.scene());
      for (int place = floor.placeOf(agent); way.leadsOn(place) && way.nearer(place) != place; ) {
        place = way.nearer(place);
        for (Agent other : agents) {
          if (!other.is(agent)
              && floor.traffic().overlap(agent, place, other, floor.placeOf(other))) {
            return Message.of(
                "agents.in-the-way",
                other.name(),
                agent.name(),
                context.world().nameOf(floor.placeOf(other)));
          }
        }
      }
    }
    return Message.of("agents.no-way-on");
  }
}
