package polku.engine.agents.optimal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.MoveCounts;
import polku.engine.agents.Plan;
import polku.engine.agents.Proposal;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Scene;
import polku.engine.world.Graph;
import polku.engine.world.UnitCostGraph;

/**
 * An agent, with its moves and its distances to its goal.
 *
 * @param isCutOff whether it has no route at all, and so has been given its start as its goal
 */
record Traveller(Agent agent, Graph space, MoveCounts distances, boolean isCutOff) {
  static Traveller of(Agent agent, Scene scene) {
    Graph space = new UnitCostGraph(scene.graphFor(agent));
    MoveCounts distances = MoveCounts.toGoalOf(agent, scene);
    if (distances.reaches(agent.from())) {
      return new Traveller(agent, space, distances, false);
    }
    Agent idle = agent.going(agent.from(), agent.from());
    return new Traveller(idle, space, MoveCounts.toGoalOf(idle, scene), true);
  }

  /** The proposal of an optimal search, whose {@code shortfall} may be a proof. */
  static Proposal proposal(
      List<Traveller> all,
      Scene scene,
      Plan plan,
      @Nullable Message shortfall,
      boolean isProved,
      Data fields) {
    // Nothing is proved where others move whose plans the search does not know.
    boolean isAlone = all.size() == scene.agents().size();
    for (Traveller traveller : all) {
      if (traveller.isCutOff) {
        Agent original = scene.agents().get(traveller.agent.index());
        return new Proposal(
            plan,
            AgentDisplay.unreachable(original, scene.world()),
            true,
            fields.with("optimal", false));
      }
    }
    return new Proposal(
        plan, shortfall, isProved, fields.with("optimal", shortfall == null && isAlone));
  }
}
