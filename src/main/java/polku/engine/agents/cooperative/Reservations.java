package polku.engine.agents.cooperative;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.base.NodeIndex;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.trace.Layer;

/** Who has claimed which place at which turn. It is a hash table, since most pairs are free. */
final class Reservations {
  private record Parking(Agent agent, int since) {}

  private final PairIndex claims = new PairIndex();
  private final List<Agent> claimants = new ArrayList<>();

  // For each place that has any reservation.
  private final NodeIndex places = new NodeIndex();
  private final IntList lastTurns = new IntList();
  private final List<@Nullable Parking> parkings = new ArrayList<>();

  private int lastChange;

  /** Reserves a place for a span of turns, which may last {@link Layer#FOR_EVER}. */
  void reserve(Agent agent, int place, int firstTurn, int lastTurn) {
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
      if (claims.intern(place, turn) == claimants.size()) {
        claimants.add(agent);
      }
    }
    lastChange = Math.max(lastChange, lastTurn);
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
