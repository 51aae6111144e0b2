package polku.engine.agents.reactive;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.base.Cost;
import polku.engine.base.Hash;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.PathSearch;
import polku.engine.world.Heuristic;

/**
 * Local Repair A*. Only the agents next to one are obstacles to it, and it plans again when it is
 * about to collide. Each repair agitates it more (Silver 2005): noise on its estimates makes it try
 * something new, so that a crowd does not repeat the same dodges for ever.
 */
public class LocalRepair extends Loner {
  private static final Option AGITATION = Option.number("agitation", 0, 100, 0.5);
  private static final Option EVERY = Option.integer("every", 1, 100_000, "never");
  private static final int FINENESS = 1000;

  public static final Algorithm ALGORITHM =
      entry("lra", List.of(AGITATION, EVERY), LocalRepair::new, AVOIDED);

  private final int[] repairs;
  private final int every;

  protected LocalRepair(Context context, Floor floor) {
    super(context, floor);
    this.repairs = new int[context.scene().agents().size()];
    this.every = context.options().integer(EVERY, Integer.MAX_VALUE);
  }

  @Override
  protected List<Agent> order() {
    return lowestFirst();
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    // @line lra.ask
    Message trouble = lackOfFreeRoute(agent);
    if (trouble != null) {
      agitate(agent);
      return trouble;
    }
    return isUnderWay(agent) && turnsSincePlan(agent) >= every
        ? Message.of("lra.routine", every)
        : null;
  }

  protected final void agitate(Agent agent) {
    // @line *.agitate
    repairs[agent.index()] += hasPlanned(agent) ? 1 : 0;
  }

  @Override
  protected PathSearch search(Agent agent) {
    double agitation = context.options().number(AGITATION) * repairs[agent.index()];
    if (agitation > 0) {
      recorder.step(
          id + ".agitate", "lra.agitated", agent.name(), repairs[agent.index()], agitation);
    }
    Heuristic calm = heuristicOf(agent);
    int seed = Hash.of(Hash.of(context.scene().seed(), agent.index()), floor.turn());
    Heuristic noisy =
        place ->
            Cost.round(
                calm.estimate(place) + agitation * (Hash.of(seed, place) % FINENESS) / FINENESS);
    // @line lra.replan
    return astar(agent, around(agent, neighboursOf(agent)), noisy);
  }

  @Override
  public int patience() {
    return context.options().number(AGITATION) > 0 ? 30 : super.patience();
  }
}
