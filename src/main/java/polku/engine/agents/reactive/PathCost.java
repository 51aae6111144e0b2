package polku.engine.agents.reactive;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.PathSearch;
import polku.engine.trace.Layer;
import polku.engine.world.TollGraph;

/**
 * Cells on the others' routes cost more, so that the traffic spreads out. Unlike a lock, a toll
 * never takes away the only way. It prevents no collision either, so those are repaired as they
 * come.
 */
public final class PathCost extends Loner {
  private static final Option TOLL = Option.number("toll", 0, 1000, 2);
  private static final Layer TOLLS = new Layer("tolls", Layer.Kind.FIELD);

  public static final Algorithm ALGORITHM =
      entry("path-cost", List.of(TOLL), PathCost::new, TOLLS, AVOIDED);

  private PathCost(Context context, Floor floor) {
    super(context, floor);
  }

  @Override
  protected List<Agent> order() {
    return lowestFirst();
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    // @line path-cost.ask
    return lackOfFreeRoute(agent);
  }

  @Override
  protected PathSearch search(Agent agent) {
    NodeIndex places = new NodeIndex();
    IntList users = new IntList();
    NodeIndex route = new NodeIndex();
    for (Agent other : context.scene().agents()) {
      route.clear();
      for (int place : other.is(agent) ? new int[0] : ahead(other)) {
        cover(other, place, route);
      }
      for (int place : route.toArray()) {
        int index = places.intern(place);
        if (index == users.size()) {
          users.add(0);
        }
        // @line path-cost.toll
        users.set(index, users.get(index) + 1);
      }
    }
    double toll = context.options().number(TOLL);
    recorder.clear(TOLLS, agent.index());
    for (int index = 0; index < places.size() && recorder.wantsDetail(); index++) {
      recorder.mark(TOLLS, agent.index(), places.node(index), toll * users.get(index));
    }
    recorder.step("path-cost.toll", "path-cost.tolled", agent.name(), places.size(), toll);
    IntToDoubleFunction tollAt =
        position -> {
          int most = 0;
          for (int place : context.world().footprint(position, agent.size())) {
            most =
                Math.max(
                    most,
                    places.indexOf(place) == NodeIndex.ABSENT
                        ? 0
                        : users.get(places.indexOf(place)));
          }
          return toll * most;
        };
    // @line path-cost.replan
    return astar(agent, new TollGraph(around(agent, neighboursOf(agent)), tollAt));
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    PathSearch further = super.conclude(agent, ended);
    recorder.clear(TOLLS, agent.index());
    return further;
  }
}
