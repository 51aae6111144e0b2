package polku.engine.agents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;

/**
 * What a planner hands to the simulator.
 *
 * @param unreachable the agents whose goals cannot be reached even on an empty map
 * @param shortfall why some other agent has no full plan; null if all have
 * @param fields more for the result to report
 */
public record Proposal(
    Plan plan, List<Agent> unreachable, @Nullable Message shortfall, Data fields) {}
