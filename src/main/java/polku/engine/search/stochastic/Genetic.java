package polku.engine.search.stochastic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.Finder;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;

/**
 * A genetic algorithm whose individuals are whole paths. Cheap paths are likelier to become
 * parents. A child follows one parent to a cell that they share and the other from there, and now
 * and then a stretch of it is walked anew. The best path always survives.
 */
public final class Genetic extends Generations {
  private static final Option SIZE = Option.integer("population", 2, 1000, 30);
  private static final Option MUTATION = Option.number("mutation", 0, 1, 0.5);
  private static final int LONGEST_MUTATION = 12;
  private static final Layer PARENTS = new Layer("parents", Layer.Kind.LINES, Layer.Tone.WARM);
  private static final Layer CHILD = new Layer("child", Layer.Kind.LINES, Layer.Tone.SPECIAL);
  private static final Layer JOINTS = new Layer("joints", Layer.Kind.SPOTS, Layer.Tone.SPECIAL);

  public static final Finder FINDER =
      new Finder(
          Algorithm.ANY_WORLD,
          List.of(GENERATIONS, SIZE, MUTATION),
          outline("genetic", PARENTS, CHILD, JOINTS),
          Algorithm.Objection.NONE,
          Genetic::new);

  private final int size;
  private List<Route> population = new ArrayList<>();
  private List<Route> next = new ArrayList<>();

  /** Whether the population has yet to be made, or to be fitted to a changed world. */
  private boolean isUnfit;

  private boolean hasShownMutation;

  private Genetic(Context context, Agent agent) {
    super("genetic", context, agent);
    this.size = context.options().integer(SIZE);
    context.memory().hold(size);
  }

  @Override
  void carryOver() {
    isUnfit = true;
    next.clear();
    forgetBest();
  }

  @Override
  Progress work(int generationNumber) {
    Route path = isUnfit ? founder() : next.isEmpty() ? requireNonNull(best) : mutate(breed());
    if (path == null) {
      return Progress.STUCK;
    }
    next.add(path);
    consider(path);
    if (next.size() < size) {
      return Progress.GOES_ON;
    }
    String caption =
        !isUnfit ? "genetic.bred" : population.isEmpty() ? "genetic.founded" : "genetic.mended";
    // @line genetic.replace
    population = next;
    next = new ArrayList<>();
    clearMarks();
    double sum = 0;
    for (Route each : population) {
      recorder.line(CROWD, each.nodes());
      sum += each.cost();
    }
    recorder.step(isUnfit ? "genetic.start" : "genetic.replace", caption, size, sum / size);
    isUnfit = false;
    hasShownMutation = false;
    return Progress.GENERATION_DONE;
  }

  private @Nullable Route founder() {
    if (!population.isEmpty()) {
      return walker.mend(population.get(next.size()), situation.from());
    }
    // @line genetic.start
    int[] walk =
        walker.walk(
            situation.from(), situation.to(), cell -> cell == situation.to(), Walker.Scent.NONE);
    return walk == null ? null : walker.tidy(walk);
  }

  /** The cheaper of two that are drawn by lot. */
  private Route select() {
    Route one = population.get(walker.below(size));
    Route other = population.get(walker.below(size));
    // @line genetic.select
    return one.cost() <= other.cost() ? one : other;
  }

  private Route breed() {
    Route mother = select();
    Route father = select();
    IntList shared = new IntList();
    for (int index = 1; index < mother.moves(); index++) {
      if (father.indexOf(mother.nodes()[index]) >= 0) {
        shared.add(index);
      }
    }
    int cut = shared.size() == 0 ? mother.moves() : shared.get(walker.below(shared.size()));
    int joint = mother.nodes()[cut];
    // @line genetic.cross
    Route child =
        walker.tidy(
            splice(mother.nodes(), cut, new int[] {joint}, father.nodes(), father.indexOf(joint)));
    if (next.size() == 1) {
      show(List.of(mother, father), null);
      recorder.detail("genetic.select", "genetic.selected", mother.cost(), father.cost());
      show(List.of(mother, father), child, joint);
      recorder.detail(
          "genetic.cross",
          shared.size() == 0 ? "genetic.copied" : "genetic.crossed",
          new Place(joint),
          child.cost(),
          mother.cost(),
          father.cost());
    }
    return child;
  }

  private @Nullable Route mutate(Route path) {
    if (walker.chance() >= context.options().number(MUTATION)) {
      return path;
    }
    int first = walker.below(path.moves());
    int last = Math.min(path.moves(), first + 2 + walker.below(LONGEST_MUTATION));
    int from = path.nodes()[first];
    int to = path.nodes()[last];
    // @line genetic.mutate
    int[] stretch = walker.walk(from, to, cell -> cell == to, Walker.Scent.NONE);
    if (stretch == null) {
      return null;
    }
    Route mutant = walker.tidy(splice(path.nodes(), first, stretch, path.nodes(), last));
    if (!hasShownMutation) {
      hasShownMutation = true;
      show(List.of(path), mutant, from, to);
      recorder.detail(
          "genetic.mutate",
          "genetic.mutated",
          new Place(from),
          new Place(to),
          path.cost(),
          mutant.cost());
    }
    return mutant;
  }

  /** The head up to an index, the whole middle, and the tail after an index. */
  private static int[] splice(int[] head, int end, int[] middle, int[] tail, int start) {
    int[] whole = Arrays.copyOf(head, end + middle.length + tail.length - start - 1);
    System.arraycopy(middle, 0, whole, end, middle.length);
    System.arraycopy(tail, start + 1, whole, end + middle.length, tail.length - start - 1);
    return whole;
  }

  private void show(List<Route> parents, @Nullable Route child, int... joints) {
    clearMarks();
    parents.forEach(parent -> recorder.line(PARENTS, parent.nodes()));
    if (child != null) {
      recorder.line(CHILD, child.nodes());
    }
    recorder.path(JOINTS, Layer.NO_AGENT, joints);
  }

  @Override
  void clearMarks() {
    recorder.clear(List.of(CROWD, PARENTS, CHILD, JOINTS));
  }
}
