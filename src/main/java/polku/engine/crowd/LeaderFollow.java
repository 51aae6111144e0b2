package polku.engine.crowd;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.agents.Steering;
import polku.engine.agents.TurnByTurn;
import polku.engine.base.Cost;
import polku.engine.base.Data;
import polku.engine.base.Hash;
import polku.engine.mesh.Vec;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.Finder;
import polku.engine.search.Heuristics;
import polku.engine.search.PathSearch;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.Grid;
import polku.engine.world.TollGraph;

/**
 * A loose group on one search. The leader walks the route, and the others flock after it: each
 * takes the step that best agrees with the forces on it. Any that lose their way go on as a group
 * of their own.
 */
public final class LeaderFollow implements Steering {
  private static final String ID = "leader-follow";
  private static final Option LEADER = Option.choice("leader", List.of("front", "fixed"));
  private static final Option STRAGGLERS = Option.choice("stragglers", List.of("wait", "hurry"));
  private static final Option NARROW = Option.number("narrow", 0, 100, 1);

  /** How long a member may get no further before it counts as lost. */
  private static final int PATIENCE = 8;

  private static final Layer ROUTE = new Layer("group-route", Layer.Kind.LINES);
  private static final Layer LEADERS = new Layer("leader", Layer.Kind.SPOTS, Layer.Tone.WARM);
  private static final Layer FOLLOW = new Layer("follow-force", Layer.Kind.ARROWS, Layer.Tone.GOOD);
  private static final Layer COHESION =
      new Layer("cohesion", Layer.Kind.ARROWS, Layer.Tone.SPECIAL);
  private static final Layer SEPARATION =
      new Layer("separation", Layer.Kind.ARROWS, Layer.Tone.BAD);
  private static final int SETTLING = 3;
  private static final int OUTSIDER_TOLL = 30;
  private static final int MOST_WITH_ARROWS = 200;

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Finder.GRIDS,
          List.of(LEADER, STRAGGLERS, NARROW),
          Outline.ofSearch("astar", ROUTE, LEADERS, FOLLOW, COHESION, SEPARATION)
              .within(ID, ID + ".search"),
          Groups::objection,
          LeaderFollow::new);

  private final Context context;
  private final Recorder recorder;
  private final Floor floor;
  private final Grid grid;
  private final List<Agent> team;
  private final Jostle jostle;
  private final List<Flock> flocks = new ArrayList<>();
  private final int firstFlocks;

  // By agent.
  private final @Nullable Flock[] flockOf;
  private final int[] progress;
  private final int[] aims;
  private final Vec[] pulls;
  private final boolean[] holdsBack;
  private final boolean[] hurries;
  private final double[] leastLeft;
  private final int[] turnsStuck;
  private final int[] turnsAway;

  private int asked;
  private @Nullable PathSearch search;

  private LeaderFollow(Context context, Floor floor) {
    this.context = context;
    this.recorder = context.recorder();
    this.floor = floor;
    this.grid = (Grid) context.world();
    this.team = context.scene().team();
    this.jostle = new Jostle(context.scene(), floor, this::wishesOf);
    int count = context.scene().agents().size();
    this.flockOf = new Flock[count];
    this.progress = new int[count];
    this.aims = new int[count];
    this.pulls = new Vec[count];
    this.holdsBack = new boolean[count];
    this.hurries = new boolean[count];
    this.leastLeft = new double[count];
    this.turnsStuck = new int[count];
    this.turnsAway = new int[count];
    Groups.of(context.scene()).forEach(group -> gather(group, Groups.middleOf(group, grid)));
    this.firstFlocks = flocks.size();
  }

  private void gather(List<Agent> members, Agent leader) {
    Flock flock = new Flock(members, leader, grid, floor, progress, jostle::isBarred);
    flocks.add(flock);
    for (Agent member : members) {
      flockOf[member.index()] = flock;
      leastLeft[member.index()] = Double.POSITIVE_INFINITY;
      turnsStuck[member.index()] = 0;
    }
  }

  @Override
  public void beginTurn() {
    jostle.beginTurn();
    recorder.clear(List.of(LEADERS, FOLLOW, COHESION, SEPARATION));
  }

  @Override
  public boolean think() {
    if (search != null) {
      // @line leader-follow.search
      if (!search.advance()) {
        adopt(flocks.get(asked++), search);
        search = null;
      }
    } else if (asked < flocks.size()) {
      search = searchFor(flocks.get(asked));
    } else if (!splitOffTheLost()) {
      steer();
      return false;
    }
    return true;
  }

  /** A narrow place costs about the turns that the group would need to file through it. */
  private PathSearch searchFor(Flock flock) {
    Agent leader = flock.leader;
    AgentDisplay.enter(recorder, leader, floor.turn());
    // @line leader-follow.choose
    recorder.step(
        ID + ".choose",
        ID + (asked < firstFlocks ? ".choose" : ".lost"),
        leader.name(),
        flock.members.size());
    double toll = context.options().number(NARROW) * (flock.members.size() - 1);
    int wanted = (int) Math.ceil(Math.sqrt(flock.members.size()));
    Graph graph =
        new TollGraph(
            context.scene().graphFor(leader),
            place ->
                (jostle.isBarred(place) ? OUTSIDER_TOLL : 0)
                    + Cost.round(toll * (1.0 / widthAt(place, wanted) - 1.0 / wanted)));
    SearchSpec spec =
        new SearchSpec(
            "astar",
            graph,
            node -> node == leader.to(),
            context.choices(),
            Heuristics.admissible(context, leader),
            false);
    return new BestFirstSearch(context, spec, floor.placeOf(leader));
  }

  /** The shorter of the free row and the free column through a cell, up to a limit. */
  private int widthAt(int place, int most) {
    int least = most;
    for (int axis = 0; axis < 2; axis++) {
      int run = 1;
      for (int sign = -1; sign <= 1; sign += 2) {
        for (int step = sign;
            run < most
                && grid.canStandOn(
                    (int) grid.x(place) + step * axis, (int) grid.y(place) + step * (1 - axis));
            step += sign) {
          run++;
        }
      }
      least = Math.min(least, run);
    }
    return least;
  }

  private void adopt(Flock flock, PathSearch ended) {
    flock.route = ended.result().nodes();
    if (flock.route.length > 0) {
      recorder.line(ROUTE, flock.route);
    }
    recorder.step(
        ID + ".search",
        ID + (flock.route.length > 0 ? ".route" : ".no-route"),
        flock.leader.name(),
        flock.route.length - 1,
        flock.members.size() - 1);
    recorder.leave();
    ended.release();
  }

  /** One that is stuck takes along those beside it that are stuck too. Returns whether any is. */
  private boolean splitOffTheLost() {
    for (Agent lost : team) {
      Flock old = flockOf[lost.index()];
      if (turnsStuck[lost.index()] < PATIENCE * lost.pace()) {
        continue;
      }
      // @line leader-follow.split
      List<Agent> party = new ArrayList<>(old == null ? List.of(lost) : old.members);
      party.removeIf(
          other ->
              turnsStuck[other.index()] < PATIENCE / 2
                  || Groups.apart(grid, floor.placeOf(other), floor.placeOf(lost)) > 2);
      if (old != null) {
        old.members.removeAll(party);
        old.leader =
            party.contains(old.leader) && !old.members.isEmpty() ? old.members.get(0) : old.leader;
      }
      gather(party, lost);
      return true;
    }
    return false;
  }

  private void steer() {
    for (Agent agent : team) {
      Flock flock = flockOf[agent.index()];
      boolean hasNoWay = flock != null && requireNonNull(flock.route).length == 0;
      aims[agent.index()] = hasNoWay ? floor.placeOf(agent) : agent.to();
      pulls[agent.index()] = new Vec(0, 0, 0);
      turnsAway[agent.index()] =
          floor.placeOf(agent) == aims[agent.index()] ? 0 : turnsAway[agent.index()] + 1;
      if (flock == null) {
        noteProgress(agent, grid.straightLine(floor.placeOf(agent), agent.to()));
      }
    }
    for (Flock flock : flocks) {
      if (!flock.members.isEmpty() && requireNonNull(flock.route).length > 0) {
        steer(flock);
      }
    }
    // Whoever has been on the way longest chooses first, so that those who have arrived make room.
    List<Agent> order = new ArrayList<>(team);
    order.sort(Comparator.comparingDouble(agent -> -depthOf(agent)));
    order.sort(Comparator.comparingInt(agent -> -turnsAway[agent.index()]));
    order.forEach(jostle::decide);
    recorder.step(ID + ".steer", ID + ".steer");
  }

  /** How far in its place lies. The deepest goes first, or the others would shut it out. */
  private double depthOf(Agent agent) {
    Flock flock = flockOf[agent.index()];
    int[] route = flock == null ? new int[0] : requireNonNull(flock.route);
    return route.length == 0
        ? 0
        : Groups.apart(grid, route[Math.max(0, route.length - 10)], agent.to());
  }

  private void steer(Flock flock) {
    flock.takeStock();
    Comparator<Agent> byProgress = Comparator.comparingInt(flock::progressOf);
    Agent front = Collections.max(flock.members, byProgress);
    // @line leader-follow.lead
    if (context.options().text(LEADER).equals("front")
        && flock.progressOf(front) > flock.progressOf(flock.leader) + 1) {
      recorder.step(ID + ".lead", ID + ".lead", front.name(), flock.leader.name());
      flock.leader = front;
    }
    boolean waits = context.options().text(STRAGGLERS).equals("wait");
    int rear = flock.progressOf(Collections.min(flock.members, byProgress));
    double longest = 3 + 2 * Math.sqrt(flock.members.size());
    recorder.row(LEADERS, Layer.NO_AGENT, new int[] {floor.placeOf(flock.leader)});
    for (Agent member : flock.members) {
      int index = member.index();
      aims[index] = flock.aimOf(member);
      // @line leader-follow.steer
      Flock.Forces forces = flock.forcesOn(member, aims[index], jostle::isTaken);
      pulls[index] = forces.sum();
      boolean isHoming = aims[index] == member.to();
      holdsBack[index] = waits && !isHoming && flock.progressOf(member) > rear + longest;
      hurries[index] =
          !waits
              && !member.is(flock.leader)
              && flock.progressOf(member) < flock.progressOf(flock.leader);
      double left =
          isHoming
              ? grid.straightLine(floor.placeOf(member), member.to())
              : grid.size() - flock.progressOf(member);
      noteProgress(member, left);
      show(FOLLOW, member, forces.follow());
      show(COHESION, member, forces.cohesion());
      show(SEPARATION, member, forces.separation());
    }
  }

  /** One that waits for the others, or queues behind them, is not lost. */
  private void noteProgress(Agent agent, double left) {
    int index = agent.index();
    Flock flock = flockOf[index];
    boolean queues =
        flock != null
            && flock.members.size() > 1
            && aims[index] != agent.to()
            && floor.placeOf(agent) != aims[index]
            && flock.sees(floor.placeOf(agent), aims[index])
            && floor.turn() % 3 > 0;
    if (left < leastLeft[index] || left == 0) {
      leastLeft[index] = left == 0 ? Double.POSITIVE_INFINITY : left;
      turnsStuck[index] = 0;
    } else if (!holdsBack[index] && !queues) {
      turnsStuck[index]++;
    }
  }

  private void show(Layer layer, Agent member, Vec force) {
    if (team.size() <= MOST_WITH_ARROWS && force.length() > 0) {
      recorder.mark(
          layer, Layer.NO_AGENT, member.index(), floor.placeOf(member), force.x(), force.z());
    }
  }

  /**
   * Steps that get nearer to its aim come first, then standing still; among those, by the forces.
   */
  private int[] wishesOf(Agent agent) {
    int here = floor.placeOf(agent);
    int index = agent.index();
    if (!floor.mayMove(agent) && !hurries[index]) {
      return new int[] {here};
    }
    Edges moves = new Edges();
    context.scene().graphFor(agent).successors(here, moves);
    List<Integer> cells = new ArrayList<>(List.of(here));
    for (int move = 0; move < moves.size(); move++) {
      cells.add(moves.node(move));
    }
    int aim = holdsBack[index] ? here : aims[index];
    int lot = Hash.of(Hash.of(context.scene().seed(), index), floor.turn());
    Flock flock = flockOf[index];
    // In the packed block at the end, chance undoes tangles that the forces would repeat for ever.
    boolean isSettling = Groups.apart(grid, here, agent.to()) <= SETTLING;
    cells.sort(
        Comparator.comparingDouble(
            cell -> {
              double across = Math.abs(grid.x(cell) - grid.x(aim));
              double down = Math.abs(grid.y(cell) - grid.y(aim));
              double score =
                  4 * (across + down)
                      + (flock != null && !flock.sees(cell, aim) ? 6 : 0)
                      + (jostle.isTaken(cell) && cell != here ? 0.6 : 0);
              double chance = Hash.of(lot, cell) % 100 / 100.0;
              if (isSettling) {
                return score + 2 * chance;
              }
              // Lining up with its own place early, it need not squeeze past those who have
              // arrived.
              double aside = aim == agent.to() ? 2.4 * Math.min(across, down) : 0;
              double agreement =
                  new Vec(grid.x(cell) - grid.x(here), 0, grid.y(cell) - grid.y(here))
                      .dot(pulls[index]);
              return score + aside - agreement + 0.1 * chance;
            }));
    int[] wishes = new int[cells.size()];
    Arrays.setAll(wishes, cells::get);
    return wishes;
  }

  @Override
  public int next(Agent agent) {
    return jostle.nextOf(agent);
  }

  @Override
  public int replans() {
    return flocks.size() - firstFlocks;
  }

  @Override
  public int patience() {
    return 4 * PATIENCE;
  }

  @Override
  public Data fields() {
    return new Data().with("groups", firstFlocks).with("searchCount", asked);
  }
}
