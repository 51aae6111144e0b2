package polku.engine.agents.cooperative;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.agents.MoveCounts;
import polku.engine.agents.Steering;
import polku.engine.agents.TurnByTurn;
import polku.engine.base.Hash;
import polku.engine.base.IntList;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Options;
import polku.engine.scene.Outline;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.world.Edges;

/**
 * Priority Inheritance with Backtracking (Okumura, Machida, Défago and Tamura 2019). It plans a
 * single turn. The agent that has been away from its goal longest picks its best place first. If
 * another stands there, that one inherits the priority and must move at once; if it cannot, the
 * first backtracks to its next best place.
 */
public final class PriorityInheritance implements Steering {
  private static final int NONE = -1;

  /** Each agent's choice is a step of its own only in a crowd that one can follow. */
  private static final int MOST_AGENTS_TOLD = 50;

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Algorithm.ANY_WORLD,
          List.of(Options.BUDGET.withDefault("100000000")),
          new Outline("pibt", Map.of(), List.of(), List.of()),
          MoveCounts::objection,
          PriorityInheritance::new);

  private final Context context;
  private final Recorder recorder;
  private final Floor floor;
  private final List<Agent> agents;
  private final List<Agent> order;
  private final boolean tells;
  private final @Nullable MoveCounts[] distances;
  private final int[] turnsAway;
  private final int[] chosen;

  /** For each place, the index of the agent that is on it, and of the one that has claimed it. */
  private final int[] standing;

  private final int[] claimed;
  private final IntList marked = new IntList();
  private final Edges moves = new Edges();
  private int tablesMade;

  private PriorityInheritance(Context context, Floor floor) {
    this.context = context;
    this.recorder = context.recorder();
    this.floor = floor;
    this.agents = context.scene().agents();
    this.order = context.scene().team();
    this.tells = agents.size() <= MOST_AGENTS_TOLD;
    this.distances = new MoveCounts[agents.size()];
    this.turnsAway = new int[agents.size()];
    this.chosen = new int[agents.size()];
    this.standing = new int[context.world().size()];
    this.claimed = new int[standing.length];
    Arrays.fill(standing, NONE);
    Arrays.fill(claimed, NONE);
  }

  @Override
  public void beginTurn() {
    for (int index = 0; index < marked.size(); index++) {
      standing[marked.get(index)] = NONE;
      claimed[marked.get(index)] = NONE;
    }
    marked.clear();
    for (Agent agent : agents) {
      int here = floor.placeOf(agent);
      mark(standing, agent, here, agent.index());
      chosen[agent.index()] = NONE;
      turnsAway[agent.index()] = here == agent.to() ? 0 : turnsAway[agent.index()] + 1;
      if (agent.isOutsider() || !floor.mayMove(agent)) {
        claim(agent, here);
      }
      if (tells) {
        recorder.clear(AgentDisplay.INTENT, agent.index());
      }
    }
  }

  @Override
  public boolean think() {
    if (tablesMade < order.size()) {
      return makeTable(order.get(tablesMade++));
    }
    // @line pibt.sort
    order.sort(
        (a, b) ->
            turnsAway[a.index()] != turnsAway[b.index()]
                ? turnsAway[b.index()] - turnsAway[a.index()]
                : a.index() - b.index());
    for (Agent agent : order) {
      // @line pibt.each
      if (chosen[agent.index()] == NONE) {
        chooseFirst(agent);
      }
    }
    return false;
  }

  private boolean makeTable(Agent agent) {
    // @line pibt.tables
    MoveCounts table = MoveCounts.toGoalOf(agent, context.scene());
    if (!context.budget().trySpend(table.reached())) {
      return false;
    }
    distances[agent.index()] = table;
    context.memory().hold(table.reached());
    recorder.countWork(table.reached());
    if (tablesMade == order.size()) {
      recorder.step("pibt.tables", "pibt.tabled", order.size(), context.budget().spent());
    }
    return true;
  }

  private void chooseFirst(Agent agent) {
    if (tells) {
      AgentDisplay.enter(recorder, agent, floor.turn());
      recorder.step(
          "pibt.each",
          turnsAway[agent.index()] == 0 ? "pibt.last" : "pibt.first",
          agent.name(),
          turnsAway[agent.index()]);
    }
    choose(agent, null);
    if (tells) {
      recorder.leave();
    }
  }

  /**
   * Claims a place for the next turn. Returns false if the agent had to stay, though it was pushed.
   */
  private boolean choose(Agent agent, @Nullable Agent pusher) {
    int here = floor.placeOf(agent);
    // @line pibt.try
    for (int place : placesBestFirst(agent)) {
      // @line pibt.skip
      if (!isAvailable(agent, place)) {
        continue;
      }
      Agent occupant = undecidedOn(agent, place);
      claim(agent, place);
      if (occupant == null) {
        tell("pibt.take", place == here ? "pibt.stays" : "pibt.takes", agent, place, agent);
        // @line pibt.take
        return true;
      }
      tell("pibt.inherit", "pibt.pushes", agent, place, occupant);
      // @line pibt.inherit
      if (choose(occupant, agent)) {
        return true;
      }
      tell("pibt.skip", "pibt.backtracks", agent, place, occupant);
      giveUp(agent, place);
    }
    // @line pibt.stay
    claim(agent, here);
    tell(
        "pibt.stay",
        pusher == null ? "pibt.stays" : "pibt.stuck",
        agent,
        here,
        pusher == null ? agent : pusher);
    return false;
  }

  /**
   * Its own place and its neighbours: the nearest to its goal first, then the empty, then by lot.
   */
  private int[] placesBestFirst(Agent agent) {
    MoveCounts distance = requireNonNull(distances[agent.index()]);
    int here = floor.placeOf(agent);
    context.scene().graphFor(agent).successors(here, moves);
    int lot = Hash.of(Hash.of(context.scene().seed(), floor.turn()), agent.index());
    int[] places = new int[moves.size() + 1];
    int[] keys = new int[places.length];
    for (int count = 0; count < places.length; count++) {
      int place = count < moves.size() ? moves.node(count) : here;
      boolean isTaken = standing[place] != NONE;
      // With no way to its goal, it is as well off where it is as anywhere.
      int key =
          !distance.reaches(here) && place == here
              ? 0
              : distance.of(place) * 2048 + (isTaken ? 1024 : 0) + Hash.of(lot, place) % 1024;
      int hole = count;
      for (; hole > 0 && keys[hole - 1] > key; hole--) {
        keys[hole] = keys[hole - 1];
        places[hole] = places[hole - 1];
      }
      keys[hole] = key;
      places[hole] = place;
    }
    return places;
  }

  /** Unclaimed, no swap with anyone, and with at most one agent to push off. */
  private boolean isAvailable(Agent agent, int position) {
    int toPush = NONE;
    for (int place : context.world().footprint(position, agent.size())) {
      int other = standing[place];
      if (claimed[place] != NONE) {
        return false;
      }
      if (other == NONE || other == agent.index()) {
        continue;
      }
      if (chosen[other] == NONE
          ? toPush != NONE && toPush != other
          : floor
              .traffic()
              .overlap(agent, floor.placeOf(agent), agents.get(other), chosen[other])) {
        return false;
      }
      toPush = chosen[other] == NONE ? other : toPush;
    }
    return true;
  }

  private @Nullable Agent undecidedOn(Agent agent, int position) {
    for (int place : context.world().footprint(position, agent.size())) {
      int other = standing[place];
      if (other != NONE && other != agent.index() && chosen[other] == NONE) {
        return agents.get(other);
      }
    }
    return null;
  }

  private void claim(Agent agent, int position) {
    chosen[agent.index()] = position;
    mark(claimed, agent, position, agent.index());
  }

  /** The agent that could not be pushed has claimed its part of the place back. */
  private void giveUp(Agent agent, int position) {
    for (int place : context.world().footprint(position, agent.size())) {
      claimed[place] = claimed[place] == agent.index() ? NONE : claimed[place];
    }
  }

  private void mark(int[] table, Agent agent, int position, int value) {
    for (int place : context.world().footprint(position, agent.size())) {
      table[place] = value;
      marked.add(place);
    }
  }

  private void tell(String line, String caption, Agent agent, int place, Agent other) {
    if (tells) {
      recorder.showAgent(agent.index());
      recorder.clear(AgentDisplay.INTENT, agent.index());
      recorder.mark(AgentDisplay.INTENT, agent.index(), floor.turn(), floor.placeOf(agent), place);
      recorder.step(
          line,
          caption,
          agent.name(),
          new Place(place),
          other.name(),
          requireNonNull(distances[agent.index()]).of(place));
    }
  }

  @Override
  public int next(Agent agent) {
    return chosen[agent.index()];
  }

  /** It makes no plan longer than a move, so there is none to make again. */
  @Override
  public int replans() {
    return 0;
  }

  @Override
  public int patience() {
    return 30;
  }
}
