package polku.engine.agents.cooperative;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.IntList;
import polku.engine.base.NodeIndex;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.Heuristics;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;
import polku.engine.world.World;

/**
 * One agent's world with time as a further dimension. A node is a place at a turn, and its edges
 * lead forward in time: to a neighbour, or to the same place by waiting. Edges that run into a
 * reservation are left out. Nodes are numbered as they are first generated.
 */
public final class SpaceTime implements Graph {
  public static final String LISTING = "spacetime";
  public static final String WINDOWED = "windowed";
  public static final Option WINDOW = Option.integer("window", 1, 100_000, 16);

  static final double WAITING_COST = 1;
  private static final int NO_WINDOW = -1;

  /** Why a move is refused. */
  record Obstacle(Kind kind, Agent holder, int place, int turn) {
    enum Kind {
      RESERVED("spacetime.reserved"),
      CANNOT_STAY("spacetime.cannot-stay"),
      ONCOMING("spacetime.oncoming");

      final String caption;

      Kind(String caption) {
        this.caption = caption;
      }
    }
  }

  /** What a move costs on top of its time. */
  public interface Surcharge {
    double on(int from, int to, int arrival);
  }

  private final Context context;
  private final Recorder recorder;
  private final World world;
  private final Agent agent;
  private final Graph space;
  private final Reservations reservations;
  private final PairIndex nodes = new PairIndex();
  private final NodeIndex placesSeen = new NodeIndex();
  private final IntList firstNodes = new IntList();
  private final Edges moves = new Edges();

  /** The last turn at which someone else needs the goal. */
  private final int goalBusyUntil;

  private @Nullable Horizon horizon;
  private @Nullable Surcharge surcharge;
  private boolean checksEdges = true;
  private boolean mayWait = true;
  private int firstTurn;
  private int headStart;
  private int endOfWindow = NO_WINDOW;

  public SpaceTime(Context context, Agent agent, Graph space, Reservations reservations) {
    this.context = context;
    this.recorder = context.recorder();
    this.world = context.world();
    this.agent = agent;
    this.space = space;
    this.reservations = reservations;
    this.goalBusyUntil = reservations.lastTurnHeld(world.footprint(agent.to(), agent.size()));
  }

  SpaceTime guarding(SwapGuard guard) {
    checksEdges = guard == SwapGuard.CHECK_EDGE;
    return this;
  }

  /** For reservations that are constraints: they say nothing of where their holders go. */
  public SpaceTime underConstraints(Surcharge forTies) {
    checksEdges = false;
    surcharge = forTies;
    return this;
  }

  /**
   * Begins at a turn, and ends so many later, wherever the agent is by then. Waiting on the goal is
   * free. A slow agent may have stood through some turns of its first move.
   */
  public SpaceTime window(int now, int turnsStood, int length) {
    firstTurn = now;
    headStart = turnsStood;
    endOfWindow = now + length;
    return this;
  }

  private boolean hasWindow() {
    return endOfWindow != NO_WINDOW;
  }

  /** A* through this graph, with estimates of the cost from each place to the goal. */
  public BestFirstSearch search(Heuristic byPlace) {
    Heuristic heuristic =
        node -> {
          double alone = byPlace.estimate(placeOf(node));
          // An agent that is cut off from its goal only keeps out of the way.
          double turns =
              Double.isInfinite(alone) && hasWindow() ? 0 : Cost.round(alone * agent.pace());
          return surcharge == null ? turns : Math.max(turns, goalBusyUntil + 1 - turnOf(node));
        };
    boolean reopens = context.options().flag(Heuristics.REOPEN);
    SearchSpec spec =
        new SearchSpec(
            hasWindow() ? WINDOWED : LISTING,
            this,
            this::isGoal,
            context.choices(),
            heuristic,
            reopens);
    return new BestFirstSearch(context, spec, start());
  }

  /** Takes away the one edge that makes time worth searching, to show what is lost without it. */
  SpaceTime withoutWaiting() {
    mayWait = false;
    return this;
  }

  int start() {
    return nodeAt(agent.from(), firstTurn);
  }

  int goalBusyUntil() {
    return goalBusyUntil;
  }

  /** The agent will stay on its goal for ever, so it may finish only when nobody else is coming. */
  boolean isGoal(int node) {
    // @line windowed.goal
    return hasWindow()
        ? turnOf(node) >= endOfWindow
        : placeOf(node) == agent.to() && turnOf(node) > goalBusyUntil;
  }

  @Override
  public void successors(int node, Edges edges) {
    int place = placeOf(node);
    int turn = turnOf(node);
    edges.clear();
    if (!hasWindow() && !goesOnFrom(place, turn)) {
      return;
    }
    int duration = agent.pace() - (turn == firstTurn ? headStart : 0);
    space.successors(place, moves);
    for (int move = 0; move < moves.size(); move++) {
      offer(edges, place, turn, moves.node(move), duration, moves.cost(move) * duration);
    }
    if (mayWait) {
      offer(edges, place, turn, place, 1, hasWindow() && place == agent.to() ? 0 : WAITING_COST);
    }
  }

  /** False at the horizon. On the goal, it says why the search has not ended. */
  private boolean goesOnFrom(int place, int turn) {
    horizon = horizon != null ? horizon : new Horizon(context, agent, reservations);
    if (turn >= horizon.turn(nodes.size())) {
      recorder.detail("spacetime.each", "spacetime.horizon", new Place(place), turn);
      return false;
    }
    if (place == agent.to()) {
      String caption =
          goalBusyUntil == Layer.FOR_EVER ? "spacetime.goal-taken" : "spacetime.too-early";
      recorder.detail(
          "spacetime.goal", caption, new Place(place), turn, agent.name(), goalBusyUntil);
    }
    return true;
  }

  private void offer(Edges edges, int from, int turn, int to, int duration, double cost) {
    // @line spacetime.free windowed.free
    Obstacle obstacle = obstacleTo(from, turn, to, duration);
    if (obstacle == null) {
      edges.add(
          nodeAt(to, turn + duration),
          surcharge == null ? cost : cost + surcharge.on(from, to, turn + duration));
    } else if (recorder.wantsDetail()) {
      String caption = surcharge == null ? obstacle.kind().caption : "spacetime.forbidden";
      recorder.detail(
          hasWindow() ? "windowed.free" : "spacetime.free",
          caption,
          new Place(obstacle.place()),
          obstacle.turn(),
          agent.name(),
          obstacle.holder().name());
    }
  }

  public boolean allows(int from, int turn, int to) {
    return obstacleTo(from, turn, to, 1) == null;
  }

  /** What stops the agent from leaving one place at a turn and being on another so much later. */
  @Nullable Obstacle obstacleTo(int from, int turn, int to, int duration) {
    int arrival = turn + duration;
    for (int at = turn + 1; at <= arrival; at++) {
      // A slow agent still covers its old place until the move is complete.
      int position = at < arrival ? from : to;
      for (int part = 0; part < agent.size() * agent.size(); part++) {
        int place = partOf(position, part);
        Agent holder = reservations.holder(place, at);
        if (holder != null) {
          return new Obstacle(
              position == from ? Obstacle.Kind.CANNOT_STAY : Obstacle.Kind.RESERVED,
              holder,
              place,
              at);
        }
      }
    }
    return from == to ? null : oncoming(from, to, arrival);
  }

  private @Nullable Obstacle oncoming(int from, int to, int arrival) {
    int parts = checksEdges ? agent.size() * agent.size() : 0;
    for (int entered = 0; entered < parts; entered++) {
      Agent other = reservations.holder(partOf(to, entered), arrival - 1);
      for (int left = 0; other != null && left < parts; left++) {
        if (other.is(reservations.holder(partOf(from, left), arrival))) {
          return new Obstacle(Obstacle.Kind.ONCOMING, other, partOf(to, entered), arrival);
        }
      }
    }
    Agent forbidder = reservations.forbidder(from, to, arrival);
    return forbidder == null ? null : new Obstacle(Obstacle.Kind.ONCOMING, forbidder, to, arrival);
  }

  /** One of the places that the agent covers. The first is its position. */
  private int partOf(int position, int part) {
    return part == 0 ? position : world.footprint(position, agent.size())[part];
  }

  /** The nodes already generated that lead to this one. */
  @Override
  public void predecessors(int node, Edges edges) {
    int place = placeOf(node);
    edges.clear();
    space.predecessors(place, moves);
    moves.add(place, WAITING_COST);
    for (int move = 0; move < moves.size(); move++) {
      int from = moves.node(move);
      int duration = from == place ? 1 : agent.pace();
      int earlier = nodes.indexOf(from, turnOf(node) - duration);
      if (earlier != PairIndex.ABSENT
          && obstacleTo(from, turnOf(earlier), place, duration) == null) {
        edges.add(earlier, moves.cost(move) * duration);
      }
    }
  }

  /** The path that a search of a window has found; failing that, the one that lasts longest. */
  public int[] deepestPathOf(PathSearch ended) {
    Route route = ended.result();
    return pathOf(route.isFound() ? route : requireNonNull(ended.closest(node -> -turnOf(node))));
  }

  /** The place at each turn along a route. */
  public int[] pathOf(Route route) {
    IntList path = new IntList();
    for (int node : route.nodes()) {
      while (path.size() < turnOf(node) - firstTurn) {
        path.add(path.get(path.size() - 1));
      }
      path.add(placeOf(node));
    }
    return path.toArray();
  }

  @Override
  public boolean isFixed() {
    return false;
  }

  @Override
  public int placeOf(int node) {
    return nodes.first(node);
  }

  @Override
  public int turnOf(int node) {
    return nodes.second(node);
  }

  @Override
  public boolean isRevisit(int node) {
    return firstNodes.get(placesSeen.indexOf(placeOf(node))) != node;
  }

  private int nodeAt(int place, int turn) {
    int node = nodes.intern(place, turn);
    if (placesSeen.intern(place) == firstNodes.size()) {
      firstNodes.add(node);
    }
    return node;
  }
}
