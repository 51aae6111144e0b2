package polku.engine.agents.cooperative;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.agents.Navigator;
import polku.engine.agents.TurnByTurn;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.search.PathSearch;
import polku.engine.search.faster.PartialRefinement;
import polku.engine.trace.Place;
import polku.engine.world.Grid;
import polku.engine.world.Heuristic;

/**
 * Windowed Hierarchical Cooperative A* (Silver 2005). An agent cooperates for only a window of
 * turns ahead, and counts the true distance from there on. It plans again before the window runs
 * out, also after it has arrived, so that it can step off its goal for another and come back.
 */
public class Windowed extends Navigator {
  static final Option EVERY = Option.integer("every", 1, 100_000, "auto");
  static final Option STAGGER = Option.flag("stagger", false);
  private static final Option LEVEL = Option.integer("level", 0, 30, 0);

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Algorithm.ANY_WORLD,
          List.of(SpaceTime.WINDOW, EVERY, STAGGER, LEVEL),
          Outline.ofSearch(
                  ReverseSearch.LISTING, PartialRefinement.REGIONS, CooperativeAStar.RESERVED)
              .within(SpaceTime.WINDOWED, "windowed.update")
              .within("whca", "whca.replan"),
          scene ->
              scene.options().integer(LEVEL) > 0 && !(scene.world() instanceof Grid)
                  ? Message.of("whca.levels-need-grid")
                  : null,
          (context, floor) ->
              new Windowed(context, floor, context.options().integer(SpaceTime.WINDOW)));

  /** An agent's place at each turn from one on. */
  @SuppressWarnings(
      "ArrayRecordComponent") // It is never compared, and boxing each place would be slow.
  private record Booking(int turn, int[] path) {}

  final int window;
  private final int every;
  private final boolean staggers;
  private final Reservations reservations = new Reservations();
  private final @Nullable Booking[] bookings;
  private final @Nullable Heuristic[] distances;
  private final boolean[] isCutShort;
  private final List<Agent> outsiders = new ArrayList<>();

  /** Whether someone is where its reservations do not say, so that moves must be checked. */
  private boolean isUnsettled;

  private @Nullable SpaceTime graph;

  Windowed(Context context, Floor floor, int window) {
    super(context, floor);
    this.window = window;
    this.every = Math.min(window, context.options().integer(EVERY, Math.max(1, window / 2)));
    this.staggers = context.options().flag(STAGGER);
    this.bookings = new Booking[context.scene().agents().size()];
    this.distances = new Heuristic[bookings.length];
    this.isCutShort = new boolean[bookings.length];
    outsiders.addAll(context.scene().agents());
    outsiders.removeIf(agent -> !agent.isOutsider());
  }

  @Override
  public void beginTurn() {
    super.beginTurn();
    isUnsettled = !outsiders.isEmpty();
    for (Agent agent : team) {
      isUnsettled |= floor.hasJustBumped(agent);
      if (!staggers && isDue(agent)) {
        cancel(agent);
      }
    }
    for (Agent outsider : outsiders) {
      int[] standing = new int[window + 1];
      Arrays.fill(standing, floor.placeOf(outsider));
      cancel(outsider);
      reserve(outsider, standing);
    }
  }

  /** Those on their goals plan last. Else one of high priority would never step off for another. */
  @Override
  protected List<Agent> order() {
    List<Agent> order = new ArrayList<>(team);
    order.sort(Comparator.comparing(agent -> floor.placeOf(agent) == agent.to()));
    return order;
  }

  /** Staggered, the agents take their turns evenly through each period. */
  private boolean isDue(Agent agent) {
    int offset = staggers ? agent.index() * every / bookings.length : 0;
    return floor.turn() % every == offset;
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    if (!hasPlanned(agent)) {
      return Message.of("steer.first");
    }
    // @line whca.ask cpra.ask
    if (isDue(agent)) {
      return Message.of("whca.due", Math.max(0, ahead(agent).length - 1));
    }
    if (floor.hasJustBumped(agent) || isCutShort[agent.index()]) {
      return Message.of(isCutShort[agent.index()] ? "whca.was-cut-short" : "whca.bumped");
    }
    Agent threat = isUnsettled ? threatTo(agent) : null;
    return threat == null
        ? null
        : Message.of("steer.threatened", threat.name(), context.world().nameOf(next(agent)));
  }

  @Override
  protected @Nullable PathSearch search(Agent agent) {
    Heuristic known = distances[agent.index()];
    Heuristic toGoal = known != null ? known : distancesFor(agent);
    distances[agent.index()] = toGoal;
    int here = floor.placeOf(agent);
    // With no route at all, every move would look alike, and it would wander into the others.
    return searchWindow(
        agent,
        place ->
            Double.isFinite(toGoal.estimate(here))
                ? toGoal.estimate(place)
                : place == here ? 0 : 1);
  }

  private Heuristic distancesFor(Agent agent) {
    int level = context.options().integer(LEVEL);
    return level == 0
        ? new ReverseSearch(context, agent, context.scene().graphFor(agent))
        : new CoarseDistances(context, agent, level);
  }

  final PathSearch searchWindow(Agent agent, Heuristic toGoal) {
    cancel(agent);
    graph =
        new SpaceTime(context, floor.now(agent), context.scene().graphFor(agent), reservations)
            .window(floor.turn(), floor.headStartOf(agent), window);
    // @line whca.replan cpra.replan
    return graph.search(toGoal);
  }

  @Override
  protected @Nullable PathSearch conclude(Agent agent, PathSearch ended) {
    int[] path = requireNonNull(graph).deepestPathOf(ended);
    isCutShort[agent.index()] = !ended.result().isFound();
    // @line whca.follow cpra.follow
    reserve(agent, path);
    follow(agent, path);
    int end = path[path.length - 1];
    boolean leavesGoal = false;
    for (int place : path) {
      leavesGoal |= path[0] == agent.to() && place != agent.to();
    }
    String caption =
        isCutShort[agent.index()]
            ? "whca.cut-short"
            : leavesGoal
                ? "whca.steps-off"
                : end == agent.to() ? "whca.reserves-to-goal" : "whca.reserves";
    recorder.step(
        id + ".follow",
        caption,
        agent.name(),
        new Place(end),
        floor.turn() + path.length - 1,
        path.length - 1);
    if (path.length == 1) {
      warnThoseComing(agent);
    }
    return null;
  }

  /** An agent that is cornered stays where it is, whoever has reserved that place. */
  private void warnThoseComing(Agent cornered) {
    isUnsettled = true;
    for (int place : context.world().footprint(floor.placeOf(cornered), cornered.size())) {
      Agent coming = reservations.holder(place, floor.turn() + 1);
      if (coming != null && !coming.isOutsider()) {
        waitATurn(coming);
        isCutShort[coming.index()] = true;
      }
    }
    reserve(cornered, new int[] {floor.placeOf(cornered), floor.placeOf(cornered)});
  }

  private void reserve(Agent agent, int[] path) {
    bookings[agent.index()] = new Booking(floor.turn(), path);
    recorder.clear(CooperativeAStar.RESERVED, agent.index());
    reservations.reserve(agent, path, floor.turn(), 0, false, context);
  }

  private void cancel(Agent agent) {
    Booking booking = bookings[agent.index()];
    for (int turn = 0; booking != null && turn < booking.path().length; turn++) {
      for (int place : context.world().footprint(booking.path()[turn], agent.size())) {
        reservations.cancel(agent, place, booking.turn() + turn);
      }
    }
    bookings[agent.index()] = null;
    recorder.clear(CooperativeAStar.RESERVED, agent.index());
  }

  @Override
  public int patience() {
    return 2 * window + 4;
  }
}
