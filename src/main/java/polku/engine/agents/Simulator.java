package polku.engine.agents;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.scene.Agent;
import polku.engine.scene.Option;
import polku.engine.scene.Scene;
import polku.engine.trace.Generator;

/** Executes a plan, a turn at a time. An agent that bumps tries the same move again next turn. */
public final class Simulator implements Generator<Execution> {
  public static final Option TURNS = Option.integer("turns", 1, 100_000_000, "auto");
  public static final Option BUMPING = Option.flag("bumping", true);

  private final Scene scene;
  private final Plan plan;
  private final Floor floor;
  private final int turnLimit;

  /** For each agent, how many turns of its plan it has carried out. */
  private final int[] progress;

  private int idleTurns;
  private Execution.@Nullable Ending ending;

  public Simulator(Scene scene, Plan plan) {
    this.scene = scene;
    this.plan = plan;
    this.floor = new Floor(scene);
    // Left to itself a fixed plan always ends: in nearly every turn, someone gets further.
    this.turnLimit = scene.options().integer(TURNS, Integer.MAX_VALUE);
    this.progress = new int[scene.agents().size()];
  }

  @Override
  public boolean advance() {
    if (ending != null) {
      return false;
    }
    List<Agent> underWay = scene.team();
    underWay.removeIf(agent -> progress[agent.index()] == plan.arrival(agent));
    if (underWay.isEmpty() && floor.scriptsAreOver()) {
      ending = Execution.Ending.COMPLETE;
    } else if (floor.turn() == turnLimit) {
      ending = Execution.Ending.OUT_OF_TURNS;
    } else if (!playTurn(underWay)) {
      ending = Execution.Ending.DEADLOCK;
    }
    return ending == null;
  }

  /** Returns whether anyone may yet get further in its plan. */
  private boolean playTurn(List<Agent> underWay) {
    floor.play(
        agent -> plan.path(agent)[Math.min(progress[agent.index()] + 1, plan.arrival(agent))]);
    idleTurns = floor.scriptsWentOn() ? 0 : idleTurns + 1;
    for (Agent agent : underWay) {
      if (!floor.hasJustBumped(agent)) {
        progress[agent.index()]++;
        idleTurns = 0;
      }
    }
    boolean hostileIsAstir = false;
    for (Agent agent : scene.agents()) {
      hostileIsAstir |= agent.isHostile() && floor.turn() - floor.lastMoveOf(agent) < agent.pace();
    }
    return idleTurns == 0 || (hostileIsAstir && idleTurns < scene.world().size());
  }

  @Override
  public Execution result() {
    return floor.execution(requireNonNull(ending));
  }
}
