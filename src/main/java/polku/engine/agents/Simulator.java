package polku.engine.agents;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Conflict.Party;
import polku.engine.base.IntList;
import polku.engine.scene.Agent;
import polku.engine.scene.Option;
import polku.engine.scene.Scene;
import polku.engine.trace.Generator;

/**
 * Executes a plan, a turn at a time. Where two agents would collide the lower priority stays put
 * (in a swap, both), and so does anyone who was moving up behind. That is a bump, and the agent
 * tries the same move again next turn.
 */
public final class Simulator implements Generator<Execution> {
  public static final Option TURNS = Option.integer("turns", 1, 100_000_000, "auto");
  public static final Option BUMPING = Option.flag("bumping", true);

  private final List<Agent> agents;
  private final Plan plan;
  private final Traffic traffic;
  private final boolean bumping;
  private final int turnLimit;

  /** For each agent, how many turns of its plan it has carried out. */
  private final int[] progress;

  private final List<IntList> trails = new ArrayList<>();
  private final List<Execution.Bump> bumps = new ArrayList<>();
  private int[] places;
  private int turn;
  private Execution.@Nullable Ending ending;

  public Simulator(Scene scene, Plan plan) {
    this.agents = scene.agents();
    this.plan = plan;
    this.traffic = new Traffic(scene.world(), agents);
    this.bumping = scene.options().flag(BUMPING);
    // Left to itself a fixed plan always ends: in every turn but the last, someone gets further.
    this.turnLimit = scene.options().integer(TURNS, Integer.MAX_VALUE);
    this.progress = new int[agents.size()];
    this.places = plan.placesAt(0);
    for (int place : places) {
      trails.add(new IntList());
      trails.get(trails.size() - 1).add(place);
    }
  }

  @Override
  public boolean advance() {
    if (ending != null) {
      return false;
    }
    List<Agent> underWay = new ArrayList<>(agents);
    underWay.removeIf(agent -> progress[agent.index()] == plan.arrival(agent));
    if (underWay.isEmpty()) {
      ending = Execution.Ending.COMPLETE;
    } else if (turn == turnLimit) {
      ending = Execution.Ending.OUT_OF_TURNS;
    } else if (!playTurn(underWay)) {
      ending = Execution.Ending.DEADLOCK;
    }
    return ending == null;
  }

  /** Returns whether anyone got further in its plan. */
  private boolean playTurn(List<Agent> underWay) {
    turn++;
    int[] wanted = places.clone();
    for (Agent agent : underWay) {
      wanted[agent.index()] = plan.path(agent)[progress[agent.index()] + 1];
    }
    int[] next = bumping ? withoutCollisions(wanted) : wanted;
    boolean anyProgress = false;
    for (Agent agent : underWay) {
      trails.get(agent.index()).add(next[agent.index()]);
      if (next[agent.index()] == wanted[agent.index()]) {
        progress[agent.index()]++;
        anyProgress = true;
      }
    }
    places = next;
    return anyProgress;
  }

  /** Stopping one agent can block the next, so this repeats until nothing collides. */
  private int[] withoutCollisions(int[] wanted) {
    int[] next = wanted.clone();
    List<Conflict> conflicts;
    do {
      conflicts = traffic.conflictsOf(turn, places, next);
      for (Conflict conflict : conflicts) {
        Party keeper = keeperOf(conflict);
        for (Party party : conflict.parties()) {
          if (conflict.isSwap() || !party.equals(keeper)) {
            stop(party, party.equals(keeper) ? conflict.parties().get(1) : keeper, next);
          }
        }
      }
    } while (!conflicts.isEmpty());
    return next;
  }

  /** Nobody is pushed off a place. One that is free goes to the highest priority. */
  private static Party keeperOf(Conflict conflict) {
    for (Party party : conflict.parties()) {
      if (party.staysPut()) {
        return party;
      }
    }
    return conflict.parties().get(0);
  }

  private void stop(Party party, Party blocker, int[] next) {
    if (next[party.agent().index()] != party.from()) {
      next[party.agent().index()] = party.from();
      bumps.add(new Execution.Bump(turn, party.to(), party.agent(), blocker.agent()));
    }
  }

  @Override
  public Execution result() {
    Plan executed = new Plan(agents);
    agents.forEach(agent -> executed.set(agent, trails.get(agent.index()).toArray()));
    return new Execution(executed, bumps, requireNonNull(ending), turn);
  }
}
