package polku.engine.agents.reactive;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.trace.Layer;

/**
 * An agent locks its route, or the first few cells of it, and to all others a locked cell is a
 * wall. It unlocks each cell as it leaves it. Whoever plans first has a clear way, and may leave
 * none.
 */
public final class PathLock extends Loner {
  private static final Option LOCK = Option.integer("lock", 1, 100_000, "all");
  private static final Layer LOCKS = new Layer("locks", Layer.Kind.AREA);

  public static final Algorithm ALGORITHM =
      entry("path-lock", List.of(LOCK), PathLock::new, LOCKS, AVOIDED);

  private final boolean[] wasUnderWay;

  private PathLock(Context context, Floor floor) {
    super(context, floor);
    this.wasUnderWay = new boolean[context.scene().agents().size()];
  }

  @Override
  public void beginTurn() {
    super.beginTurn();
    // @line path-lock.unlock
    team.forEach(this::showLocks);
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    boolean isAtEndOfLocks = wasUnderWay[agent.index()] && lackOfRoute(agent) != null;
    // @line path-lock.ask
    return isAtEndOfLocks ? Message.of("path-lock.end-of-locks") : lackOfFreeRoute(agent);
  }

  @Override
  protected PathSearch search(Agent agent) {
    NodeIndex locked = new NodeIndex();
    for (Agent other : context.scene().agents()) {
      for (int place : other.is(agent) ? new int[0] : ahead(other)) {
        cover(other, place, locked);
      }
    }
    // @line path-lock.replan
    return astar(agent, around(agent, locked));
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    Route route = ended.result();
    wasUnderWay[agent.index()] = route.isFound();
    if (!route.isFound()) {
      stand(agent);
      showLocks(agent);
      return super.conclude(agent, ended);
    }
    int moves = Math.min(route.moves(), context.options().integer(LOCK, route.moves()));
    // @line path-lock.follow
    walk(agent, Arrays.copyOf(route.nodes(), moves + 1));
    showLocks(agent);
    recorder.clear(AVOIDED, Layer.NO_AGENT);
    recorder.step(
        "path-lock.follow",
        moves == route.moves() ? "path-lock.locks-all" : "path-lock.locks-some",
        agent.name(),
        route.moves(),
        moves);
    return null;
  }

  private void showLocks(Agent agent) {
    NodeIndex locked = new NodeIndex();
    for (int place : isUnderWay(agent) && recorder.wantsDetail() ? ahead(agent) : new int[0]) {
      cover(agent, place, locked);
    }
    recorder.path(LOCKS, agent.index(), locked.toArray());
  }
}
