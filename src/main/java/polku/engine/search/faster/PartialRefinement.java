package polku.engine.search.faster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.IntList;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Graph;
import polku.engine.world.Heuristic;
import polku.engine.world.TollGraph;

/**
 * Partial-Refinement A* (Sturtevant and Buro 2005). It plans on a coarse level of the map, and then
 * on each finer level only within the corridor of the path above. Each path may first be cut to k
 * moves, so that an agent can set off before the rest is refined; rounds follow until the goal.
 */
public final class PartialRefinement implements PathSearch {
  private static final String LEVEL = "level";
  private static final String ROUND = "round";
  private static final int MOST_CELLS_DRAWN = 20_000;
  private static final Option TOP = Option.integer("level", 0, 30, "auto");
  private static final Option CUT = Option.integer("k", 1, 100_000, "all");
  private static final Option WIDE = Option.flag("widen", true);
  public static final Layer REGIONS = new Layer("regions", Layer.Kind.REGIONS);
  private static final Layer CORRIDOR = new Layer("corridor", Layer.Kind.AREA, Layer.Tone.GOOD);
  private static final Layer COARSE =
      new Layer("coarse-path", Layer.Kind.LINES, Layer.Tone.SPECIAL);
  private static final Layer REFINED = new Layer("refined", Layer.Kind.LINES, Layer.Tone.PLAIN);

  public static final List<Layer> LAYERS = List.of(REGIONS, CORRIDOR, COARSE);

  public static final Finder FINDER =
      new Finder(
          Finder.GRIDS,
          List.of(TOP, CUT, WIDE),
          Outline.ofSearch("astar", REGIONS, CORRIDOR, COARSE, REFINED)
              .within("pra", "pra.plan")
              .adding(List.of(LEVEL, ROUND), List.of()),
          Algorithm.Objection.NONE,
          (context, agent) ->
              situation ->
                  new PartialRefinement(
                      situation, context.options().integer(CUT, Integer.MAX_VALUE / 2), 0));

  private final Situation situation;
  private final Context context;
  private final Recorder recorder;
  private final List<Level> levels = new ArrayList<>();
  private final IntList path = new IntList();

  /** Where rounds have begun. Coming back to one means that the cuts lead round in a circle. */
  private final NodeIndex roundStarts = new NodeIndex();

  private final int lowestLevel;
  private int cut;
  private int rounds;
  private int level;
  private @Nullable PathSearch search;

  /** Whether the search under way leads all the way to the goal. */
  private boolean reachesGoal;

  private @Nullable Route result;

  /**
   * A single round that stops short of the grid, for another search to finish. Its route is the
   * middles of the first few regions of level 1, and ends on the goal if it gets that far.
   */
  public static PathSearch downToLevelOne(Situation situation, int moves) {
    return new PartialRefinement(situation, moves, 1);
  }

  private PartialRefinement(Situation situation, int cut, int lowestLevel) {
    this.lowestLevel = lowestLevel;
    this.situation = situation;
    this.context = situation.context();
    this.recorder = context.recorder();
    this.cut = cut;
  }

  @Override
  public boolean advance() {
    if (result != null) {
      return false;
    }
    if (levels.isEmpty()) {
      begin();
    } else if (search == null) {
      // @line pra.loop
      beginRound();
      // @line pra.plan
    } else if (!search.advance()) {
      refine(search);
    }
    return result == null;
  }

  private void begin() {
    recorder.clear(List.of(CORRIDOR, COARSE, REFINED));
    for (Level next = Level.of(context.scene(), situation.agent());
        next != null;
        next = next.above()) {
      levels.add(next);
      if (levels.size() > 1 && lowestLevel == 0) {
        showRegions(levels.size() - 1);
        recorder.step("pra.build", "pra.built", levels.size() - 1, next.size());
      }
    }
    path.add(situation.from());
    if (sharedLevel() == levels.size()) {
      // @line pra.fail
      result = Route.none(Status.NO_PATH);
      recorder.step(
          "pra.fail", "pra.apart", new Place(situation.from()), new Place(situation.to()));
    } else if (lowestLevel > 0 && sharedLevel() <= lowestLevel) {
      result = new Route(Status.SOLVED, new int[] {situation.to()}, 0);
    }
  }

  private int here() {
    return path.get(path.size() - 1);
  }

  private int nodeOf(int cell, int onLevel) {
    int node = cell;
    for (int below = 0; below < onLevel && node >= 0; below++) {
      node = levels.get(below).parentOf(node);
    }
    return node;
  }

  /** The lowest level on which the agent and its goal are one node, or one past the highest. */
  private int sharedLevel() {
    int shared = 0;
    while (shared < levels.size() && nodeOf(here(), shared) != nodeOf(situation.to(), shared)) {
      shared++;
    }
    return shared;
  }

  private void beginRound() {
    recorder.enter(ROUND, String.valueOf(++rounds));
    if (roundStarts.indexOf(here()) != NodeIndex.ABSENT) {
      cut *= 2;
      recorder.step("pra.cut", "pra.circles", new Place(here()), cut);
    }
    roundStarts.intern(here());
    int shared = sharedLevel();
    // @line pra.choose
    level = Math.max(lowestLevel, Math.min(context.options().integer(TOP, shared / 2), shared - 1));
    recorder.enter(LEVEL, String.valueOf(level));
    recorder.clear(List.of(CORRIDOR, COARSE));
    showRegions(level);
    recorder.step("pra.choose", "pra.chosen", new Place(here()), shared, level);
    reachesGoal = true;
    search = searchTo(levels.get(level), nodeOf(situation.to(), level));
  }

  /** To the goal's node; or after a cut, to any part of a node of the level above. */
  private PathSearch searchTo(Graph graph, int target) {
    Level on = levels.get(level);
    Level aimedAt = levels.get(reachesGoal ? level : level + 1);
    double rate = context.world().cheapestRate();
    Heuristic heuristic = node -> Cost.round(rate * on.distanceUp(node, aimedAt, target));
    IntPredicate goal = reachesGoal ? node -> node == target : node -> on.parentOf(node) == target;
    SearchSpec spec = new SearchSpec("astar", graph, goal, context.choices(), heuristic, false);
    return new BestFirstSearch(context, spec, nodeOf(here(), level));
  }

  private void refine(PathSearch done) {
    Route route = done.result();
    done.release();
    search = null;
    if (route.isFound() && level > 0) {
      // @line pra.cut
      int[] kept = Arrays.copyOf(route.nodes(), Math.min(route.moves(), cut) + 1);
      reachesGoal &= kept.length > route.moves();
      descend(kept, route.moves());
      return;
    }
    for (int move = 1; move <= route.moves(); move++) {
      // @line pra.walk
      path.add(route.nodes()[move]);
    }
    if (route.isFound()) {
      recorder.clear(List.of(REFINED));
      recorder.line(REFINED, path.toArray());
      recorder.step(
          "pra.walk",
          here() == situation.to() ? "pra.refined" : "pra.walks",
          new Place(here()),
          route.moves());
    }
    recorder.leave();
    recorder.leave();
    if (!route.isFound() || here() == situation.to()) {
      // @line pra.goal
      result = Route.along(situation.graph(), route.status(), path.toArray());
    }
  }

  private void descend(int[] kept, int moves) {
    Level upper = levels.get(level);
    NodeIndex corridor = new NodeIndex();
    int[] places = new int[kept.length];
    for (int index = 0; index < kept.length; index++) {
      places[index] = upper.placeOf(kept[index]);
      // @line pra.narrow
      corridor.intern(kept[index]);
      for (int neighbour :
          context.options().flag(WIDE) ? upper.neighboursOf(kept[index]) : new int[0]) {
        corridor.intern(neighbour);
      }
    }
    recorder.clear(List.of(COARSE));
    recorder.line(COARSE, places);
    showCorridor(corridor);
    recorder.step(
        "pra.narrow",
        kept.length > moves ? "pra.corridor" : "pra.cut-corridor",
        level,
        moves,
        kept.length - 1,
        corridor.size(),
        upper.size());
    recorder.leave();
    if (level == lowestLevel) {
      places[places.length - 1] = reachesGoal ? situation.to() : places[places.length - 1];
      result = new Route(Status.SOLVED, places, 0);
      recorder.leave();
      return;
    }
    level--;
    recorder.enter(LEVEL, String.valueOf(level));
    showRegions(level);
    Level lower = levels.get(level);
    Graph fenced =
        new TollGraph(
            lower,
            node ->
                corridor.indexOf(lower.parentOf(node)) == NodeIndex.ABSENT
                    ? Double.POSITIVE_INFINITY
                    : 0);
    search = searchTo(fenced, reachesGoal ? nodeOf(situation.to(), level) : kept[kept.length - 1]);
  }

  private boolean drawsCells() {
    return recorder.wantsDetail()
        && context.world().size() <= MOST_CELLS_DRAWN / context.scene().agents().size();
  }

  private void showRegions(int onLevel) {
    int[] regions = new int[drawsCells() && onLevel > 0 ? context.world().size() : 0];
    for (int cell = 0; cell < regions.length; cell++) {
      regions[cell] = nodeOf(cell, onLevel);
    }
    recorder.path(REGIONS, Layer.NO_AGENT, regions);
  }

  private void showCorridor(NodeIndex corridor) {
    IntList inside = new IntList();
    for (int cell = 0; drawsCells() && cell < context.world().size(); cell++) {
      int node = nodeOf(cell, level);
      if (node >= 0 && corridor.indexOf(node) != NodeIndex.ABSENT) {
        inside.add(cell);
      }
    }
    recorder.path(CORRIDOR, Layer.NO_AGENT, inside.toArray());
  }

  @Override
  public Route result() {
    return requireNonNull(result);
  }

  @Override
  public @Nullable Route closest(IntToDoubleFunction distanceLeft) {
    return result().status() == Status.PARTIAL ? result() : null;
  }
}
