package polku.engine.agents;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Options;
import polku.engine.scene.Result;
import polku.engine.scene.Status;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;
import polku.engine.world.World;

/** Lets a planner finish, has the simulator execute its plan, and reports what really happened. */
public final class PlanThenMove implements Generator<Result> {
  private final Context context;
  private final List<Agent> agents;
  private final String line;
  private final Generator<Proposal> planner;
  private @Nullable Simulator simulator;
  private @Nullable Result result;

  /** The options of such an algorithm: its planner's, and the simulator's. */
  public static List<Option> optionsWith(List<Option> planners) {
    List<Option> options = new ArrayList<>(planners);
    options.addAll(List.of(Options.MOVES.withDefault("4"), Simulator.TURNS, Simulator.BUMPING));
    return Options.commonAnd(options);
  }

  /** The layers of such an algorithm: its planner's, and the simulator's. */
  public static List<Layer> layersWith(Layer... planners) {
    List<Layer> layers = new ArrayList<>(List.of(planners));
    layers.addAll(
        List.of(
            AgentDisplay.PLAN, AgentDisplay.CONFLICTS, AgentDisplay.EXECUTED, AgentDisplay.BUMPS));
    return layers;
  }

  /** {@code line} is the line of pseudocode on which the agents move. */
  public PlanThenMove(Context context, Generator<Proposal> planner, String line) {
    this.context = context;
    this.agents = context.scene().agents();
    this.planner = planner;
    this.line = line;
  }

  @Override
  public boolean advance() {
    if (simulator == null) {
      if (!planner.advance()) {
        // @line *.move
        simulator = new Simulator(context.scene(), planner.result().plan());
      }
    } else if (result == null && !simulator.advance()) {
      result = report(planner.result(), simulator.result());
    }
    return result == null;
  }

  @Override
  public Result result() {
    return requireNonNull(result);
  }

  private Result report(Proposal proposal, Execution execution) {
    World world = context.world();
    Plan moves = execution.moves();
    List<Conflict> conflicts =
        new Traffic(world, agents).conflictsIn(proposal.plan(), Integer.MAX_VALUE);
    List<Agent> stranded = new ArrayList<>();
    int arrived = 0;
    int sumOfCosts = 0;
    for (Agent agent : agents) {
      arrived += visits(moves.path(agent), agent.to()) ? 1 : 0;
      sumOfCosts += moves.arrival(agent);
      if (moves.path(agent)[moves.arrival(agent)] != agent.to()) {
        stranded.add(agent);
      }
    }
    boolean solved = stranded.isEmpty();
    Data fields =
        new Data()
            .with("arrived", arrived)
            .with("conflicts", conflicts.size())
            .with("bumps", execution.bumps().size())
            .with("sumOfCosts", solved ? sumOfCosts : null)
            .with("makespan", solved ? moves.lastTurn() : null)
            .withAll(proposal.fields())
            .with("paths", moves.toData(world))
            .with("plans", conflicts.isEmpty() ? null : proposal.plan().toData(world));

    Message failure =
        solved
            ? null
            : Message.of(
                "agents.not-arrived", AgentDisplay.namesOf(stranded), cause(proposal, execution));
    Message outcome = failure != null ? failure : success(execution, conflicts, sumOfCosts);
    show(execution, conflicts, outcome);
    Status unsolved = proposal.unreachable().isEmpty() ? Status.PARTIAL : Status.NO_PATH;
    return new Result(solved ? Status.SOLVED : unsolved, failure, fields);
  }

  private Message success(Execution execution, List<Conflict> conflicts, int sumOfCosts) {
    String id = execution.bumps().isEmpty() ? "agents.through-each-other" : "agents.by-bumping";
    return Message.of(
        conflicts.isEmpty() ? "agents.as-planned" : id,
        execution.moves().lastTurn(),
        sumOfCosts,
        execution.bumps().size());
  }

  private Message cause(Proposal proposal, Execution execution) {
    if (!proposal.unreachable().isEmpty()) {
      Agent agent = proposal.unreachable().get(0);
      return Message.of("agents.unreachable", agent.name(), context.world().nameOf(agent.to()));
    }
    if (proposal.shortfall() != null) {
      return proposal.shortfall();
    }
    if (execution.ending() == Execution.Ending.OUT_OF_TURNS) {
      return Message.of("agents.out-of-turns", execution.turns());
    }
    Execution.Bump last = execution.bumps().get(execution.bumps().size() - 1);
    for (Execution.Bump bump : execution.bumps()) {
      last =
          bump.turn() == execution.turns() && bump.agent().index() < last.agent().index()
              ? bump
              : last;
    }
    return Message.of(
        "agents.deadlock", execution.turns(), last.agent().name(), last.blocker().name());
  }

  private void show(Execution execution, List<Conflict> conflicts, Message outcome) {
    Recorder recorder = context.recorder();
    agents.forEach(
        agent ->
            recorder.path(AgentDisplay.EXECUTED, agent.index(), execution.moves().path(agent)));
    for (Execution.Bump bump : execution.bumps()) {
      recorder.mark(
          AgentDisplay.BUMPS,
          Layer.NO_AGENT,
          bump.turn(),
          bump.place(),
          bump.agent().index(),
          bump.blocker().index());
    }
    AgentDisplay.show(recorder, conflicts);
    recorder.showAgent(Layer.NO_AGENT);
    recorder.showTurn(0);
    Message plan =
        conflicts.isEmpty()
            ? Message.of("agents.no-conflict")
            : Message.of(
                "agents.conflicts",
                conflicts.size(),
                AgentDisplay.describe(conflicts.get(0), context.world()));
    recorder.step(line, "agents.executed", plan, outcome);
  }

  private static boolean visits(int[] path, int place) {
    for (int visited : path) {
      if (visited == place) {
        return true;
      }
    }
    return false;
  }
}
