package polku.engine.agents.reactive;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.agents.TurnByTurn;
import polku.engine.agents.cooperative.Reservations;
import polku.engine.agents.cooperative.ReverseSearch;
import polku.engine.agents.cooperative.SpaceTime;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.search.PathSearch;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.world.Edges;
import polku.engine.world.Graph;
import polku.engine.world.World;

/**
 * An agent sees which way the others are heading, takes it that they keep straight on, and plans
 * over places and turns around that forecast. It goes well until somebody turns.
 */
public final class PredictMoving extends Loner {
  private static final Option WINDOW = SpaceTime.WINDOW.withDefault("12");
  private static final Layer FORECAST = new Layer("forecast", Layer.Kind.RESERVATION);

  /** The cosine of the widest angle that still counts as straight on. */
  private static final double STRAIGHT = 0.95;

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Algorithm.ANY_WORLD,
          List.of(WINDOW),
          Outline.ofSearch(SpaceTime.WINDOWED, FORECAST, AVOIDED)
              .within("predict-moving", "predict-moving.replan"),
          Algorithm.Objection.NONE,
          PredictMoving::new);

  private final int window;
  private @Nullable SpaceTime graph;
  private @Nullable ReverseSearch distances;

  private PredictMoving(Context context, Floor floor) {
    super(context, floor);
    this.window = context.options().integer(WINDOW);
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    // @line predict-moving.ask
    if (floor.hasJustBumped(agent)) {
      return Message.of("predict-moving.surprised");
    }
    Message lack = lackOfRoute(agent);
    return lack != null && hasPlanned(agent) ? Message.of("predict-moving.forecast-over") : lack;
  }

  @Override
  protected @Nullable PathSearch search(Agent agent) {
    Reservations forecast = new Reservations();
    NodeIndex standing = new NodeIndex();
    int moving = 0;
    for (Agent other : context.scene().agents()) {
      recorder.clear(FORECAST, other.index());
      int heading = other.is(agent) ? -1 : headingOf(other);
      if (heading == floor.placeOf(other)) {
        cover(other, heading, standing);
      } else if (heading >= 0) {
        // @line predict-moving.forecast
        extrapolate(other, heading, forecast);
        moving++;
      }
    }
    Graph space = around(agent, standing);
    recorder.step(
        "predict-moving.forecast", "predict-moving.forecasts", agent.name(), moving, window);
    ReverseSearch toGoal = new ReverseSearch(context.unseen(), floor.now(agent), space);
    boolean hasWay = !Double.isInfinite(toGoal.estimate(floor.placeOf(agent)));
    distances = toGoal;
    if (!hasWay) {
      stand(agent);
      recorder.step(
          "predict-moving.follow", "steer.no-route", agent.name(), new Place(floor.placeOf(agent)));
      forget();
      return null;
    }
    graph =
        new SpaceTime(context, floor.now(agent), space, forecast)
            .window(floor.turn(), floor.headStartOf(agent), window);
    // @line predict-moving.replan
    return graph.search(toGoal);
  }

  /** The next place that an agent will move to, or its own if it stands. */
  private int headingOf(Agent other) {
    if (other.isOutsider()) {
      return floor.headingOfOutsider(other);
    }
    int[] route = ahead(other);
    return route[Math.min(route.length - 1, other.pace() - floor.headStartOf(other))];
  }

  /** Where it would go straight on, until it meets a wall and there is no telling. */
  private void extrapolate(Agent other, int heading, Reservations forecast) {
    int from = floor.placeOf(other);
    int to = heading;
    int first = floor.turn();
    int last = first + other.pace() - 1 - floor.headStartOf(other);
    while (from >= 0 && first <= floor.turn() + window) {
      for (int place : context.world().footprint(from, other.size())) {
        forecast.reserve(other, place, first, last);
        recorder.mark(FORECAST, other.index(), place, first, last);
      }
      int further = to < 0 ? -1 : straightOn(other, from, to);
      from = to;
      to = further;
      first = last + 1;
      last += other.pace();
    }
  }

  private int straightOn(Agent other, int from, int to) {
    World world = context.world();
    Edges moves = new Edges();
    context.scene().graphFor(other).successors(to, moves);
    for (int move = 0; move < moves.size() && world.hasGeometry(); move++) {
      int next = moves.node(move);
      double along =
          (world.x(to) - world.x(from)) * (world.x(next) - world.x(to))
              + (world.y(to) - world.y(from)) * (world.y(next) - world.y(to));
      if (along > STRAIGHT * world.straightLine(from, to) * world.straightLine(to, next)) {
        return next;
      }
    }
    return -1;
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    int[] path = requireNonNull(graph).deepestPathOf(ended);
    int last = path.length - 1;
    while (last > 0 && path[last] == agent.to() && path[last - 1] == agent.to()) {
      last--;
    }
    // @line predict-moving.follow
    follow(agent, Arrays.copyOf(path, last + 1));
    recorder.step(
        "predict-moving.follow",
        "predict-moving.follows",
        agent.name(),
        last,
        new Place(path[last]));
    forget();
    return null;
  }

  private void forget() {
    requireNonNull(distances).release();
    recorder.clear(AVOIDED, Layer.NO_AGENT);
    context.scene().agents().forEach(other -> recorder.clear(FORECAST, other.index()));
  }

  @Override
  public int patience() {
    return 2 * window;
  }
}
