package polku.engine.search.stochastic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.scene.Agent;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.Finder;
import polku.engine.search.Optimum;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;

/**
 * What the searches by chance share: they work in generations, can be stopped after any, and keep
 * the best path seen. What they have learnt stays when the world changes.
 */
abstract class Generations implements Finder.Planner, PathSearch {
  static final Option GENERATIONS = Option.integer("generations", 1, 10_000, 40);
  static final Layer CROWD = new Layer("population", Layer.Kind.LINES, Layer.Tone.FAINT);

  private static final String GENERATION = "generation";
  private static final Layer BEST = new Layer("best-path", Layer.Kind.LINES, Layer.Tone.GOOD);
  private static final Layer BEST_COST = new Layer("best-cost", Layer.Kind.SERIES);
  private static final Layer OPTIMUM = new Layer("optimum", Layer.Kind.SERIES, Layer.Tone.FAINT);

  final Context context;
  final Recorder recorder;
  final Walker walker;
  Situation situation;
  @Nullable Route best;

  private final String listing;
  private int generation;
  private int lastGeneration;
  private boolean isUnderWay;

  /** For the chart alone. The search never sees it. */
  private double optimum = Double.NaN;

  private @Nullable Route result;

  /** What came of a unit of work. */
  enum Progress {
    GOES_ON,
    GENERATION_DONE,
    /** A walk has failed. */
    STUCK
  }

  Generations(String listing, Context context, Agent agent) {
    this.listing = listing;
    this.context = context;
    this.recorder = context.recorder();
    this.situation = Situation.of(context, agent);
    this.walker = new Walker(context, situation.graph());
  }

  static Outline outline(String listing, Layer... own) {
    return new Outline(
            listing, Map.of(), List.of(GENERATION), List.of(CROWD, BEST, BEST_COST, OPTIMUM))
        .adding(List.of(), List.of(own));
  }

  /** Adapts what has been learnt to a new situation. {@link #best} is the old one. */
  abstract void carryOver();

  /** Makes one path. */
  abstract Progress work(int generationNumber);

  /** Takes the search's own marks off the map. */
  abstract void clearMarks();

  @Override
  public final PathSearch search(Situation now) {
    situation = now;
    walker.moveTo(now.graph());
    lastGeneration = generation + context.options().integer(GENERATIONS);
    optimum = recorder.wantsDetail() ? Optimum.cost(now.context(), now.agent(), now.graph()) : 0;
    result = null;
    // Costs are counted from where the agent is, so those of earlier plans cannot be compared.
    recorder.clear(List.of(BEST_COST, OPTIMUM));
    carryOver();
    return this;
  }

  @Override
  public final boolean advance() {
    if (result != null) {
      return false;
    }
    if (!isUnderWay) {
      // @line genetic.loop ant-colony.loop
      recorder.enter(GENERATION, String.valueOf(++generation));
      isUnderWay = true;
    }
    Progress progress = situation.from() == situation.to() ? Progress.STUCK : work(generation);
    if (progress == Progress.GENERATION_DONE) {
      recorder.mark(BEST_COST, Layer.NO_AGENT, generation, requireNonNull(best).cost());
      recorder.mark(OPTIMUM, Layer.NO_AGENT, generation, optimum);
      double excess = optimum == 0 ? 0 : 100 * (best.cost() / optimum - 1);
      recorder.step(
          listing + ".best",
          excess < 1e-6 ? "chance.optimal" : "chance.best",
          generation,
          best.cost(),
          optimum,
          excess);
    }
    if (progress != Progress.GOES_ON) {
      recorder.leave();
      isUnderWay = false;
      result = progress == Progress.STUCK || generation == lastGeneration ? conclude() : null;
    }
    return result == null;
  }

  /** Keeps a path if it is the best so far. */
  final void consider(Route path) {
    // @line genetic.best ant-colony.best
    if (best == null || path.cost() < best.cost()) {
      best = path;
      recorder.clear(List.of(BEST));
      recorder.line(BEST, path.nodes());
    }
  }

  final void forgetBest() {
    best = null;
    recorder.clear(List.of(BEST));
  }

  private Route conclude() {
    clearMarks();
    if (situation.from() == situation.to()) {
      return new Route(Status.SOLVED, new int[] {situation.to()}, 0);
    }
    if (best != null) {
      // @line genetic.goal ant-colony.goal
      return best;
    }
    // @line genetic.fail ant-colony.fail
    return Route.none(context.budget().ranOut() ? Status.PARTIAL : Status.NO_PATH);
  }

  @Override
  public final Route result() {
    return requireNonNull(result);
  }

  @Override
  public final Data fields() {
    return new Data().with("generations", generation);
  }
}
