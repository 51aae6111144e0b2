package polku.engine.search.stochastic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import polku.engine.base.NodeIndex;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Status;
import polku.engine.search.Finder;
import polku.engine.search.Route;
import polku.engine.trace.Layer;

/**
 * Ant colony optimisation (Dorigo 1992), in its max–min form (Stützle and Hoos 2000). Ants walk at
 * random, but prefer moves that smell of pheromone. After each generation some of it evaporates,
 * and the best paths get more. A floor under it keeps any move from being forgotten for good.
 */
public final class AntColony extends Generations {
  private static final Option ANTS = Option.integer("ants", 1, 1000, 20);
  private static final Option EVAPORATION = Option.number("evaporation", 0.01, 1, 0.15);

  /** What every move has, whatever is laid on top. */
  private static final double FLOOR = 1;

  /** What a path that is always the best comes to have in the end. */
  private static final double CEILING = 30;

  private static final double NEGLIGIBLE = 0.05;
  private static final Layer PHEROMONE = new Layer("pheromone", Layer.Kind.FIELD);
  private static final Layer ANT = new Layer("ant", Layer.Kind.LINES, Layer.Tone.WARM);

  public static final Finder FINDER =
      new Finder(
          Algorithm.ANY_WORLD,
          List.of(GENERATIONS, ANTS, EVAPORATION),
          outline("ant-colony", PHEROMONE, ANT),
          Algorithm.Objection.NONE,
          AntColony::new);

  private final PairIndex moves = new PairIndex();
  private double[] pheromone = new double[16];
  private final List<Route> walks = new ArrayList<>();

  private AntColony(Context context, Agent agent) {
    super("ant-colony", context, agent);
  }

  /** The pheromone stays. The best path does too, if it still leads on from where the agent is. */
  @Override
  void carryOver() {
    Route old = best;
    walks.clear();
    forgetBest();
    int at = old == null ? -1 : old.indexOf(situation.from());
    if (old != null && at >= 0) {
      Route rest =
          Route.along(
              situation.graph(),
              Status.SOLVED,
              Arrays.copyOfRange(old.nodes(), at, old.nodes().length));
      if (!Double.isInfinite(rest.cost())) {
        consider(rest);
      }
    }
  }

  @Override
  Progress work(int generationNumber) {
    // @line ant-colony.walk
    int[] walk =
        walker.walk(situation.from(), situation.to(), cell -> cell == situation.to(), this::scent);
    if (walk == null) {
      return Progress.STUCK;
    }
    Route path = walker.tidy(walk);
    walks.add(path);
    consider(path);
    if (walks.size() == 1) {
      clearMarks();
      recorder.line(ANT, walk);
      recorder.detail(
          "ant-colony.walk",
          moves.size() == 0 ? "ant-colony.blind" : "ant-colony.guided",
          walk.length - 1,
          path.cost());
    }
    if (walks.size() < context.options().integer(ANTS)) {
      return Progress.GOES_ON;
    }
    endGeneration();
    return Progress.GENERATION_DONE;
  }

  private double scent(int from, int to) {
    int move = moves.indexOf(from, to);
    return FLOOR + (move == PairIndex.ABSENT ? 0 : pheromone[move]);
  }

  private void endGeneration() {
    clearMarks();
    Route winner = walks.get(0);
    double sum = 0;
    for (Route path : walks) {
      winner = path.cost() < winner.cost() ? path : winner;
      sum += path.cost();
      recorder.line(CROWD, path.nodes());
    }
    recorder.detail(
        "ant-colony.walk", "ant-colony.walked", walks.size(), sum / walks.size(), winner.cost());
    double rate = context.options().number(EVAPORATION);
    for (int move = 0; move < moves.size(); move++) {
      // @line ant-colony.evaporate
      pheromone[move] *= 1 - rate;
    }
    if (moves.size() > 0) {
      showPheromone();
      recorder.detail("ant-colony.evaporate", "ant-colony.evaporated", 100 * rate);
    }
    // @line ant-colony.lay
    lay(winner, rate * CEILING / 2);
    lay(requireNonNull(best), rate * CEILING / 2);
    showPheromone();
    recorder.detail("ant-colony.lay", "ant-colony.laid", winner.cost(), best.cost());
    walks.clear();
  }

  private void lay(Route path, double amount) {
    for (int index = 0; index < path.moves(); index++) {
      int known = moves.size();
      int move = moves.intern(path.nodes()[index], path.nodes()[index + 1]);
      context.memory().hold(moves.size() - known);
      pheromone = move < pheromone.length ? pheromone : Arrays.copyOf(pheromone, 2 * move);
      pheromone[move] += amount;
    }
  }

  /** A cell shows the pheromone on all the moves into it. */
  private void showPheromone() {
    if (!recorder.wantsDetail()) {
      return;
    }
    NodeIndex cells = new NodeIndex();
    double[] rows = new double[2 * moves.size()];
    for (int move = 0; move < moves.size(); move++) {
      if (pheromone[move] > NEGLIGIBLE) {
        int row = 2 * cells.intern(moves.second(move));
        rows[row] = moves.second(move);
        rows[row + 1] += pheromone[move];
      }
    }
    recorder.clear(PHEROMONE, 0);
    recorder.mark(PHEROMONE, 0, Arrays.copyOf(rows, 2 * cells.size()));
  }

  @Override
  void clearMarks() {
    recorder.clear(List.of(CROWD, ANT));
  }
}
