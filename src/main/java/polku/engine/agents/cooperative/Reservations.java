package polku.engine.agents.cooperative;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.base.NodeIndex;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.trace.Layer;

/** Who has claimed which place at which turn. It is a hash table, since most pairs are free. */
public final class Reservations {
  private record Parking(Agent agent, int since) {}

  private record Ban(Agent agent, int from, int to, int turn) {}

  private final List<Ban> bans = new ArrayList<>();
  private final PairIndex claims = new PairIndex();
  private final List<@Nullable Agent> claimants = new ArrayList<>();

  // For each place that has any reservation.
  private final NodeIndex places = new NodeIndex();
  private final IntList lastTurns = new IntList();
  private final List<@Nullable Parking> parkings = new ArrayList<>();

  private int lastChange;

  /** Reserves a place for a span of turns, which may last {@link Layer#FOR_EVER}. */
  public void reserve(Agent agent, int place, int firstTurn, int lastTurn) {
    int index = places.intern(place);
    if (index == lastTurns.size()) {
      lastTurns.add(lastTurn);
      parkings.add(null);
    }
    lastTurns.set(index, Math.max(lastTurns.get(index), lastTurn));
    if (lastTurn == Layer.FOR_EVER) {
      parkings.set(index, new Parking(agent, firstTurn));
      lastChange = Math.max(lastChange, firstTurn);
      return;
    }
    for (int turn = firstTurn; turn <= lastTurn; turn++) {
      int claim = claims.intern(place, turn);
      if (claim == claimants.size()) {
        claimants.add(agent);
      } else if (claimants.get(claim) == null) {
        claimants.set(claim, agent);
      }
    }
    lastChange = Math.max(lastChange, lastTurn);
  }

  /**
   * Reserves and shows each place of a path for as long as the agent is on it, and {@code linger}
   * turns more. If the agent {@code rests}, it has the last for ever.
   */
  void reserve(Agent agent, int[] path, int firstTurn, int linger, boolean rests, Context context) {
    int since = 0;
    for (int turn = 0; turn < path.length; turn++) {
      boolean isLast = turn == path.length - 1;
      if (isLast || path[turn + 1] != path[turn]) {
        int until = isLast && rests ? Layer.FOR_EVER : firstTurn + turn + linger;
        for (int place : context.world().footprint(path[turn], agent.size())) {
          reserve(agent, place, firstTurn + since, until);
          context
              .recorder()
              .mark(CooperativeAStar.RESERVED, agent.index(), place, firstTurn + since, until);
        }
        since = turn + 1;
      }
    }
  }

  void cancel(Agent agent, int place, int turn) {
    int claim = claims.indexOf(place, turn);
    if (claim != PairIndex.ABSENT && agent.is(claimants.get(claim))) {
      claimants.set(claim, null);
    }
  }

  /** Keeps everyone from one move that ends at a turn, for the sake of an agent. */
  public void forbid(Agent agent, int from, int to, int turn) {
    bans.add(new Ban(agent, from, to, turn));
    lastChange = Math.max(lastChange, turn);
  }

  @Nullable Agent forbidder(int from, int to, int turn) {
    for (int index = 0; index < bans.size(); index++) {
      Ban ban = bans.get(index);
      if (ban.turn() == turn && ban.from() == from && ban.to() == to) {
        return ban.agent();
      }
    }
    return null;
  }

  @Nullable Agent holder(int place, int turn) {
    int index = places.indexOf(place);
    if (index == NodeIndex.ABSENT) {
      return null;
    }
    int claim = claims.indexOf(place, turn);
    if (claim != PairIndex.ABSENT) {
      return claimants.get(claim);
    }
    Parking parking = parkings.get(index);
    return parking != null && turn >= parking.since() ? parking.agent() : null;
  }

  /** The last turn at which anyone holds any of the places, or -1. */
  int lastTurnHeld(int[] footprint) {
    int last = -1;
    for (int place : footprint) {
      int index = places.indexOf(place);
      last = index == NodeIndex.ABSENT ? last : Math.max(last, lastTurns.get(index));
    }
    return last;
  }

  /** After this turn only the reservations that last for ever remain. */
  int lastChange() {
    return lastChange;
  }
}
