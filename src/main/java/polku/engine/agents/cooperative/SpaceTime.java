package polku.engine.agents.cooperative;

import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.base.NodeIndex;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.World;

/**
 * One agent's world with time as a further dimension. A node is a place at a turn, and its edges
 * lead forward in time: to a neighbour, or to the same place by waiting. Edges that run into a
 * reservation are left out. Nodes are numbered as they are first generated.
 */
final class SpaceTime implements Graph {
  static final String LISTING = "spacetime";

  static final double WAITING_COST = 1;

  /** Why a move is refused. {@code kind} names its caption. */
  record Obstacle(String kind, Agent holder, int place, int turn) {}

  private final Recorder recorder;
  private final World world;
  private final Agent agent;
  private final Graph space;
  private final Reservations reservations;
  private final boolean checksEdges;
  private final Horizon horizon;

  private final PairIndex nodes = new PairIndex();
  private final NodeIndex placesSeen = new NodeIndex();
  private final IntList firstNodes = new IntList();
  private final Edges moves = new Edges();

  /** The last turn at which someone else needs the goal. */
  private final int goalBusyUntil;

  private boolean mayWait = true;

  SpaceTime(Context context, Agent agent, Reservations reservations, SwapGuard swapGuard) {
    this.recorder = context.recorder();
    this.world = context.world();
    this.agent = agent;
    this.space = context.scene().graphFor(agent);
    this.reservations = reservations;
    this.checksEdges = swapGuard == SwapGuard.CHECK_EDGE;
    this.horizon = new Horizon(context, agent, reservations);
    this.goalBusyUntil = reservations.lastTurnHeld(world.footprint(agent.to(), agent.size()));
  }

  /** Takes away the one edge that makes time worth searching, to show what is lost without it. */
  SpaceTime withoutWaiting() {
    mayWait = false;
    return this;
  }

  int start() {
    return nodeAt(agent.from(), 0);
  }

  int goalBusyUntil() {
    return goalBusyUntil;
  }

  /** The agent will stay on its goal for ever, so it may finish only when nobody else is coming. */
  boolean isGoal(int node) {
    return placeOf(node) == agent.to() && turnOf(node) > goalBusyUntil;
  }

  @Override
  public void successors(int node, Edges edges) {
    int place = placeOf(node);
    int turn = turnOf(node);
    edges.clear();
    if (turn >= horizon.turn(nodes.size())) {
      recorder.detail(LISTING + ".each", LISTING + ".horizon", new Place(place), turn);
      return;
    }
    if (place == agent.to()) {
      String caption = goalBusyUntil == Layer.FOR_EVER ? ".goal-taken" : ".too-early";
      recorder.detail(
          LISTING + ".goal",
          LISTING + caption,
          new Place(place),
          turn,
          agent.name(),
          goalBusyUntil);
    }
    space.successors(place, moves);
    for (int move = 0; move < moves.size(); move++) {
      offer(edges, place, turn, moves.node(move), agent.pace(), moves.cost(move) * agent.pace());
    }
    if (mayWait) {
      offer(edges, place, turn, place, 1, WAITING_COST);
    }
  }

  private void offer(Edges edges, int from, int turn, int to, int duration, double cost) {
    // @line spacetime.free
    Obstacle obstacle = obstacleTo(from, turn, to, duration);
    if (obstacle == null) {
      edges.add(nodeAt(to, turn + duration), cost);
    } else {
      recorder.detail(
          LISTING + ".free",
          LISTING + "." + obstacle.kind(),
          new Place(obstacle.place()),
          obstacle.turn(),
          agent.name(),
          obstacle.holder().name());
    }
  }

  /** What stops the agent from leaving one place at a turn and being on another so much later. */
  @Nullable Obstacle obstacleTo(int from, int turn, int to, int duration) {
    int arrival = turn + duration;
    for (int at = turn + 1; at <= arrival; at++) {
      // A slow agent still covers its old place until the move is complete.
      int position = at < arrival ? from : to;
      for (int place : world.footprint(position, agent.size())) {
        Agent holder = reservations.holder(place, at);
        if (holder != null) {
          return new Obstacle(position == from ? "cannot-stay" : "reserved", holder, place, at);
        }
      }
    }
    return checksEdges && from != to ? oncoming(from, to, arrival) : null;
  }

  private @Nullable Obstacle oncoming(int from, int to, int arrival) {
    for (int entered : world.footprint(to, agent.size())) {
      Agent other = reservations.holder(entered, arrival - 1);
      if (other != null) {
        for (int left : world.footprint(from, agent.size())) {
          if (other.equals(reservations.holder(left, arrival))) {
            return new Obstacle("oncoming", other, entered, arrival);
          }
        }
      }
    }
    return null;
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

  /** The place at each turn along a route. */
  int[] pathOf(Route route) {
    IntList path = new IntList();
    for (int node : route.nodes()) {
      while (path.size() < turnOf(node)) {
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
