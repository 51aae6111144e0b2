package polku.engine.agents.reactive;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.search.PathSearch;

/**
 * Every other agent is a wall, where it stands at the time of planning. That is right for those who
 * stay. For the rest it means detours round agents who have long gone, and searches that flood the
 * map because someone is passing through a door.
 */
public final class AvoidAll extends Loner {
  public static final Algorithm ALGORITHM = entry("avoid-all", List.of(), AvoidAll::new, AVOIDED);

  private AvoidAll(Context context, Floor floor) {
    super(context, floor);
  }

  @Override
  protected List<Agent> order() {
    return lowestFirst();
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    // @line avoid-all.ask
    return lackOfFreeRoute(agent);
  }

  @Override
  protected PathSearch search(Agent agent) {
    // @line avoid-all.replan
    return astar(agent, around(agent, everyoneBut(agent)));
  }
}
