package polku.engine.agents.cooperative;

import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Recorder;
import polku.engine.world.World;

/** Holds an agent's plan against the path that it would take alone, to say what others cost it. */
final class Detour {
  private final World world;
  private final Agent agent;
  private final Route alone;

  Detour(Context context, Agent agent) {
    this.world = context.world();
    this.agent = agent;
    Context offstage = context.offstage();
    PathSearch search =
        Finder.ASTAR.planner().apply(offstage, agent).search(Situation.of(offstage, agent));
    this.alone = search.finish();
    search.release();
  }

  boolean hasRouteAlone() {
    return alone.isFound();
  }

  /** Why the path takes as long as it does. Turns the view to the moment that explains it. */
  Message explain(int[] path, SpaceTime graph, Recorder recorder) {
    int delay = path.length - 1 - alone.moves() * agent.pace();
    if (delay <= 0) {
      return Message.of("ca.no-delay");
    }
    int[] places = alone.nodes();
    for (int move = 0; move < alone.moves(); move++) {
      SpaceTime.Obstacle obstacle =
          graph.obstacleTo(places[move], move * agent.pace(), places[move + 1], agent.pace());
      if (obstacle != null) {
        recorder.showTurn(obstacle.turn());
        String id =
            obstacle.kind() == SpaceTime.Obstacle.Kind.ONCOMING
                ? "ca.delay-oncoming"
                : "ca.delay-reserved";
        return Message.of(
            id, delay, obstacle.holder().name(), world.nameOf(obstacle.place()), obstacle.turn());
      }
    }
    boolean goalWasBusy = graph.goalBusyUntil() >= alone.moves() * agent.pace();
    return Message.of(goalWasBusy ? "ca.delay-goal" : "ca.delay", delay, graph.goalBusyUntil());
  }
}
