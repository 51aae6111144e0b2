package polku.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Options;
import polku.engine.scene.Outline;
import polku.engine.scene.Result;
import polku.engine.scene.Status;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.trace.Recorder;
import polku.engine.trace.Scope;
import polku.engine.world.NamedGraph;
import polku.engine.world.World;

/** Runs a search for a scene's one agent, and reports its path or how close it came. */
public final class SingleAgent implements Generator<Result> {
  private static final Layer PATH = new Layer("path", Layer.Kind.PATH);
  private static final Layer CLOSEST = new Layer("closest", Layer.Kind.PATH);

  private final Context context;
  private final String listing;
  private final World world;
  private final Agent agent;
  private final PathSearch search;
  private @Nullable Result result;

  /** The catalogue entry for a finder. */
  public static Algorithm using(Finder finder) {
    Outline outline =
        new Outline(finder.id(), Map.of(), List.of(Scope.EXPANSION), List.of(PATH, CLOSEST));
    return new Algorithm(
        finder.id(),
        false,
        Algorithm.ANY_WORLD,
        Options.commonAnd(finder.options()),
        scene -> outline,
        context -> new SingleAgent(context, finder));
  }

  private SingleAgent(Context context, Finder finder) {
    this.context = context;
    this.listing = finder.id();
    this.world = context.world();
    this.agent = context.scene().agents().get(0);
    this.search = finder.planner().apply(context, agent).searchOn(context.scene().graphFor(agent));
  }

  @Override
  public boolean advance() {
    if (result == null && !search.advance()) {
      Route route = search.result();
      result = route.isFound() ? found(route) : notFound(search.closest(this::distanceLeft));
      if (world instanceof NamedGraph) {
        result.fields().with("order", world.dataOf(search.expansionOrder()));
      }
      search.release();
    }
    return result == null;
  }

  @Override
  public Result result() {
    return requireNonNull(result);
  }

  private Result found(Route route) {
    Recorder recorder = context.recorder();
    recorder.path(PATH, Layer.NO_AGENT, route.nodes());
    recorder.step(
        listing + ".goal",
        route.moves() == 0 ? "single.no-move" : "single.path",
        route.moves(),
        route.cost(),
        context.budget().spent());
    return new Result(Status.SOLVED, null, fieldsOf(route));
  }

  private Result notFound(Route closest) {
    boolean proved = closest.status() == Status.NO_PATH;
    Message message =
        proved
            ? Message.of("result.no-path", world.nameOf(agent.from()), world.nameOf(agent.to()))
            : context.budget().shortfall();
    Recorder recorder = context.recorder();
    recorder.path(CLOSEST, Layer.NO_AGENT, closest.nodes());
    Place end = new Place(closest.nodes()[closest.moves()]);
    recorder.step(
        listing + (proved ? ".fail" : ".loop"), "single.closest", message, end, closest.cost());
    Data fields =
        proved ? new Data().with("closest", world.dataOf(closest.nodes())) : fieldsOf(closest);
    return new Result(closest.status(), message, fields);
  }

  private Data fieldsOf(Route route) {
    return new Data().with("cost", route.cost()).with("path", world.dataOf(route.nodes()));
  }

  /** On a graph without coordinates, its table of h if that applies; else as it is drawn. */
  private double distanceLeft(int place) {
    if (world instanceof NamedGraph named
        && !named.hasGeometry()
        && named.hasEstimates()
        && named.estimate(agent.to()) == 0) {
      return named.estimate(place);
    }
    return world.straightLine(place, agent.to());
  }
}
