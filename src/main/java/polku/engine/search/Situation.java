package polku.engine.search;

import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.world.Graph;

/**
 * What a planner is asked: a way for an agent, from where it is now, in the world as it is now.
 *
 * @param affected the nodes whose edges may have changed since the planner last saw the world
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a list would box every node.
public record Situation(Context context, Agent agent, Graph graph, int[] affected) {
  public static Situation of(Context context, Agent agent) {
    return new Situation(context, agent, context.scene().graphFor(agent), new int[0]);
  }

  public Situation on(Graph other) {
    return new Situation(context, agent, other, affected);
  }

  public int from() {
    return agent.from();
  }

  public int to() {
    return agent.to();
  }
}
