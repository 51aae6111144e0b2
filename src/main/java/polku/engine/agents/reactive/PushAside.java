package polku.engine.agents.reactive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Status;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Heuristic;

/**
 * An agent plans through those who are standing about, and they step off its route. One that steps
 * aside may push the next in turn. Nobody comes back, and agents on the move are not pushed at all.
 */
public final class PushAside extends Loner {
  private static final Option PUSH = Option.choice("push", List.of("always", "last-resort"));
  private static final Layer TO_CLEAR = new Layer("to-clear", Layer.Kind.AREA, Layer.Tone.SPECIAL);

  /** How long an agent waits for another to step aside, before it looks for a way round. */
  private static final int POLITE_TURNS = 6;

  public static final Algorithm ALGORITHM =
      entry("push-aside", List.of(PUSH), PushAside::new, TO_CLEAR, AVOIDED);

  /** An order to get off some places. */
  private record Push(Agent pusher, NodeIndex places) {}

  /**
   * For each agent, the order that it has yet to plan for, and the last one that it has followed.
   */
  private final @Nullable Push[] pending;

  private final @Nullable Push[] obeyed;
  private final int[] turnsWaited;
  private boolean goesThroughOthers;

  private PushAside(Context context, Floor floor) {
    super(context, floor);
    this.pending = new Push[context.scene().agents().size()];
    this.obeyed = new Push[pending.length];
    this.turnsWaited = new int[pending.length];
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    Push push = pending[agent.index()];
    if (push != null) {
      return Message.of("push-aside.pushed", push.pusher().name());
    }
    Agent threat = threatTo(agent);
    if (threat != null && isResting(threat) && turnsWaited[agent.index()] == 0) {
      pushOffRouteOf(agent);
    }
    boolean isMakingWay =
        threat != null && (pending[threat.index()] != null || obeyed[threat.index()] != null);
    if (isMakingWay
        && turnsWaited[agent.index()]++ < POLITE_TURNS * requireNonNull(threat).pace()) {
      waitATurn(agent);
      return null;
    }
    turnsWaited[agent.index()] = 0;
    if (obeyed[agent.index()] != null) {
      // It has left its own errand for good.
      pending[agent.index()] = threat == null ? null : obeyed[agent.index()];
      return threat == null ? null : lackOfFreeRoute(agent);
    }
    // @line push-aside.ask
    return lackOfFreeRoute(agent);
  }

  private boolean isResting(Agent agent) {
    return !agent.isOutsider()
        && !isUnderWay(agent)
        && (floor.placeOf(agent) == agent.to() || obeyed[agent.index()] != null);
  }

  @Override
  protected PathSearch search(Agent agent) {
    Push push = pending[agent.index()];
    goesThroughOthers =
        push != null || (threatTo(agent) == null && context.options().text(PUSH).equals("always"));
    if (push == null) {
      // @line push-aside.replan
      return goesThroughOthers
          ? throughOthers(agent)
          : astar(agent, around(agent, everyoneBut(agent)));
    }
    recorder.path(TO_CLEAR, Layer.NO_AGENT, push.places().toArray());
    NodeIndex walls = unpushable(agent);
    cover(push.pusher(), floor.placeOf(push.pusher()), walls);
    SearchSpec toAnyFreePlace =
        new SearchSpec(
            "astar",
            around(agent, walls),
            place -> !touches(agent, place, push.places()),
            context.choices(),
            Heuristic.ZERO,
            false);
    // @line push-aside.aside
    return new BestFirstSearch(context, toAnyFreePlace, floor.placeOf(agent));
  }

  private PathSearch throughOthers(Agent agent) {
    return astar(agent, around(agent, unpushable(agent)));
  }

  /** The places of the agents that are next to this one, and will not make way. */
  private NodeIndex unpushable(Agent agent) {
    NodeIndex near = neighboursOf(agent);
    NodeIndex walls = new NodeIndex();
    for (Agent other : context.scene().agents()) {
      if (!other.is(agent) && !isResting(other) && touches(other, floor.placeOf(other), near)) {
        cover(other, floor.placeOf(other), walls);
      }
    }
    return walls;
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    Route route = ended.result();
    Push push = pending[agent.index()];
    if (route.status() == Status.NO_PATH && !goesThroughOthers) {
      goesThroughOthers = true;
      recorder.step("push-aside.replan", "push-aside.no-way-round", agent.name());
      return throughOthers(agent);
    }
    pending[agent.index()] = null;
    if (push != null && route.isFound()) {
      obeyed[agent.index()] = push;
      walk(agent, route.nodes());
      recorder.step(
          "push-aside.aside",
          "push-aside.steps-aside",
          agent.name(),
          new Place(route.nodes()[route.moves()]),
          route.moves());
      recorder.clear(List.of(AVOIDED));
    } else {
      super.conclude(agent, ended);
    }
    recorder.clear(List.of(TO_CLEAR));
    if (goesThroughOthers && route.isFound()) {
      pushOffRouteOf(agent);
    }
    return null;
  }

  /**
   * One that is itself making way passes on the order that it got, so that nobody steps back in.
   */
  private void pushOffRouteOf(Agent agent) {
    NodeIndex route = new NodeIndex();
    for (int place : ahead(agent)) {
      cover(agent, place, route);
    }
    NodeIndex toClear = new NodeIndex();
    toClear.copyFrom(route);
    Push own = obeyed[agent.index()];
    for (int place : own == null ? new int[0] : own.places().toArray()) {
      toClear.intern(place);
    }
    for (Agent other : team) {
      // @line push-aside.push
      if (!other.is(agent) && isResting(other) && touches(other, floor.placeOf(other), route)) {
        pending[other.index()] = new Push(agent, toClear);
        askNext(other);
        recorder.step(
            "push-aside.push",
            "push-aside.pushes",
            agent.name(),
            other.name(),
            new Place(floor.placeOf(other)));
      }
    }
  }

  @Override
  public @Nullable Message resignation() {
    List<Agent> displaced = new ArrayList<>();
    for (Agent agent : team) {
      if (!isResting(agent) || pending[agent.index()] != null) {
        return null;
      }
      if (floor.placeOf(agent) != agent.to()) {
        displaced.add(agent);
      }
    }
    return displaced.isEmpty()
        ? null
        : Message.of("push-aside.displaced", AgentDisplay.namesOf(displaced));
  }

  @Override
  public int patience() {
    return 3 * POLITE_TURNS;
  }
}
