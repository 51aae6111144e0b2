package polku.engine.search.faster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.Tree;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.BestFirstPlanner;
import polku.engine.search.Distances;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.Priority;
import polku.engine.trace.Recorder;
import polku.engine.world.Edges;
import polku.engine.world.Graph;

/**
 * Keeps the paths that A* has found. Every part of a cheapest path is a cheapest path too, so a
 * trip whose two ends lie on a kept path, in that order, needs no search.
 */
public final class PathCache implements Finder.Planner {
  private static final String TRIP = "trip";
  private static final Layer KEPT = new Layer("kept-paths", Layer.Kind.LINES, Layer.Tone.SPECIAL);
  private static final Layer DROPPED = new Layer("dropped-paths", Layer.Kind.LINES, Layer.Tone.BAD);

  public static final Finder FINDER =
      new Finder(
          Algorithm.ANY_WORLD,
          List.of(),
          Outline.ofSearch("astar", KEPT, DROPPED)
              .within("path-cache", "path-cache.search")
              .adding(List.of(TRIP), List.of()),
          Algorithm.Objection.NONE,
          PathCache::new);

  private final Context context;
  private final Recorder recorder;
  private final BestFirstPlanner astar;
  private final Distances distances;
  private final List<Agent> earlier = new ArrayList<>();
  private final List<Route> paths = new ArrayList<>();
  private Graph graph;
  private @Nullable PathSearch earlierTrip;
  private int trips;
  private int hits;

  private PathCache(Context context, Agent agent) {
    this.context = context;
    this.recorder = context.recorder();
    this.astar = new BestFirstPlanner("astar", Priority.F, context, agent);
    this.distances = new Distances(context.scene());
    this.graph = context.scene().graphFor(agent);
    Tree written = context.scene().earlier();
    for (Tree trip : written == null ? List.<Tree>of() : written.asList()) {
      trip.allowOnly(List.of("from", "to"));
      int from =
          context.world().readPlace(trip.require("from"), agent.size(), Message.of("role.start"));
      int to = context.world().readPlace(trip.require("to"), agent.size(), Message.of("role.goal"));
      earlier.add(new Agent(0, agent.name(), from, to, agent.size(), agent.pace()));
    }
  }

  /** The earlier trips fill the cache. */
  @Override
  public boolean prepare() {
    if (earlierTrip == null && trips < earlier.size()) {
      earlierTrip = search(Situation.of(context, earlier.get(trips)));
    } else if (earlierTrip == null) {
      return false;
    } else if (!earlierTrip.advance()) {
      earlierTrip.release();
      earlierTrip = null;
    }
    return true;
  }

  @Override
  public PathSearch search(Situation situation) {
    // @line path-cache.loop
    return new Trip(situation);
  }

  @Override
  public Data fields() {
    return new Data().with("trips", trips).with("hits", hits);
  }

  /**
   * A path is spoilt if it has become dearer, or if a move that has become cheaper could beat it.
   */
  private void dropSpoilt(Situation now) {
    IntList cheapened = new IntList();
    Edges before = new Edges();
    Edges after = new Edges();
    for (int node : now.affected()) {
      graph.successors(node, before);
      now.graph().successors(node, after);
      for (int edge = 0; edge < after.size(); edge++) {
        if (after.cost(edge) < before.costTo(after.node(edge))) {
          cheapened.add(node);
        }
      }
    }
    graph = now.graph();
    int kept = paths.size();
    for (Route path : List.copyOf(paths)) {
      boolean spoilt = Route.along(graph, Status.SOLVED, path.nodes()).cost() != path.cost();
      for (int node : cheapened.toArray()) {
        double through =
            distances.between(path.nodes()[0], node)
                + distances.between(node, path.nodes()[path.moves()]);
        spoilt |= through < path.cost();
      }
      if (spoilt) {
        // @line path-cache.drop
        paths.remove(path);
        recorder.line(DROPPED, path.nodes());
      }
    }
    show();
    recorder.step(
        "path-cache.drop",
        kept == paths.size() ? "path-cache.none-spoilt" : "path-cache.spoilt",
        kept - paths.size(),
        kept);
  }

  private void show() {
    recorder.clear(List.of(KEPT));
    paths.forEach(path -> recorder.line(KEPT, path.nodes()));
  }

  private final class Trip implements PathSearch {
    private final Situation situation;
    private @Nullable PathSearch search;
    private @Nullable Route result;

    Trip(Situation situation) {
      this.situation = situation;
    }

    @Override
    public boolean advance() {
      if (result == null && search == null) {
        lookUp();
        // @line path-cache.search
      } else if (result == null && !requireNonNull(search).advance()) {
        result = search.result();
        keep(result);
      }
      return result == null;
    }

    private void lookUp() {
      recorder.enter(TRIP, String.valueOf(++trips));
      recorder.clear(List.of(DROPPED));
      if (situation.affected().length > 0 && !paths.isEmpty()) {
        dropSpoilt(situation);
      }
      graph = situation.graph();
      Place from = new Place(situation.from());
      Place to = new Place(situation.to());
      for (Route path : paths) {
        int first = path.indexOf(situation.from());
        int last = path.indexOf(situation.to());
        // @line path-cache.hit
        if (0 <= first && first <= last) {
          hits++;
          // @line path-cache.goal
          result =
              Route.along(graph, Status.SOLVED, Arrays.copyOfRange(path.nodes(), first, last + 1));
          recorder.step("path-cache.hit", "path-cache.hit", from, to, result.cost());
          recorder.leave();
          return;
        }
      }
      recorder.step(
          "path-cache.hit",
          paths.isEmpty() ? "path-cache.empty" : "path-cache.miss",
          from,
          to,
          paths.size());
      search = astar.bestFirst(situation);
    }

    private void keep(Route route) {
      // @line path-cache.fail
      if (route.isFound()) {
        // @line path-cache.keep
        paths.add(route);
        show();
        recorder.step("path-cache.keep", "path-cache.kept", route.cost(), paths.size());
      }
      recorder.leave();
    }

    @Override
    public Route result() {
      return requireNonNull(result);
    }

    @Override
    public @Nullable Route closest(IntToDoubleFunction distanceLeft) {
      return search == null ? null : search.closest(distanceLeft);
    }

    @Override
    public void release() {
      if (search != null) {
        search.release();
      }
    }
  }
}
