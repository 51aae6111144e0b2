package polku.engine.agents.reactive;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.PathSearch;
import polku.engine.trace.Place;

/**
 * Each agent plans once, as if it were alone. When it is blocked it waits, or gives up. The one
 * merit of this is that a failed search proves that there is no route at all.
 */
public final class IgnoreOthers extends Loner {
  private static final Option BLOCKED = Option.choice("blocked", List.of("wait", "give-up"));

  public static final Algorithm ALGORITHM =
      entry("ignore-others", List.of(BLOCKED), IgnoreOthers::new);

  private IgnoreOthers(Context context, Floor floor) {
    super(context, floor);
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    // @line ignore-others.blocked
    if (floor.hasJustBumped(agent) && context.options().text(BLOCKED).equals("give-up")) {
      stand(agent);

      recorder.step(
          "ignore-others.blocked",
          "ignore-others.gives-up",
          agent.name(),
          new Place(floor.placeOf(agent)));
    }
    // @line ignore-others.ask
    return hasPlanned(agent) ? null : lackOfRoute(agent);
  }

  @Override
  protected PathSearch search(Agent agent) {
    // @line ignore-others.replan
    return astar(agent, context.scene().graphFor(agent));
  }

  @Override
  public @Nullable Message resignation() {
    List<Agent> stopped = new ArrayList<>();
    for (Agent agent : team) {
      if (isUnderWay(agent)) {
        return null;
      }
      if (floor.placeOf(agent) != agent.to()) {
        stopped.add(agent);
      }
    }
    return stopped.isEmpty()
        ? null
        : Message.of("ignore-others.gave-up", AgentDisplay.namesOf(stopped));
  }

  @Override
  public int patience() {
    return 1;
  }
}
