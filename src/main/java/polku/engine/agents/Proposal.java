package polku.engine.agents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.world.World;

/**
 * What a planner hands to the simulator.
 *
 * @param shortfall why some agent has no full plan; null if all have
 * @param isImpossible whether that reason proves that no algorithm could do better
 * @param fields more for the result to report
 */
public record Proposal(Plan plan, @Nullable Message shortfall, boolean isImpossible, Data fields) {
  /** An agent that has no route even on an empty map is a better reason than any other. */
  public static Proposal of(
      Plan plan, List<Agent> unreachable, @Nullable Message shortfall, World world, Data fields) {
    return unreachable.isEmpty()
        ? new Proposal(plan, shortfall, false, fields)
        : new Proposal(plan, AgentDisplay.unreachable(unreachable.get(0), world), true, fields);
  }
}
