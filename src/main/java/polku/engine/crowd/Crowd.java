package polku.engine.crowd;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.Data;
import polku.engine.base.Hash;
import polku.engine.base.Message;
import polku.engine.mesh.Segment;
import polku.engine.mesh.Spot;
import polku.engine.mesh.Vec;
import polku.engine.mesh.route.MeshSearch;
import polku.engine.mesh.route.MeshWorld;
import polku.engine.mesh.route.Pilot;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Options;
import polku.engine.scene.Outline;
import polku.engine.scene.Result;
import polku.engine.scene.Scene;
import polku.engine.scene.Status;
import polku.engine.timeline.Moment;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;

/**
 * A crowd on a navmesh. Each agent finds its own path as if it were alone. At every turn it then
 * takes the velocity nearest to the one that it wants, of those that run into nothing.
 */
public final class Crowd implements Generator<Result> {
  private static final String ID = "crowd";
  private static final Option COUNT = Option.integer("count", 1, Scene.MOST_AGENTS, 1);
  private static final Option ONCOMING = Option.integer("oncoming", 0, Scene.MOST_AGENTS, 0);
  private static final Option RADIUS = Option.number("radius", 0.001, 1000, 0.3);
  private static final Option FORESIGHT = Option.integer("foresight", 1, 200, 10);
  private static final Option WATCH = Option.integer("watch", 1, 2 * Scene.MOST_AGENTS, 1);
  private static final Option TURNS = Option.integer("turns", 1, 100_000, "auto");

  // In radii.
  private static final double SPEED = 0.6;
  private static final double REACH = 9;

  private static final int TURNS_BETWEEN_LOOKS = 6;
  private static final int PATIENCE = 200;

  /** All lean a little to their right, or two that meet head on could not tell how to pass. */
  private static final double LEAN = 0.12;

  private static final Layer BODIES = new Layer("bodies", Layer.Kind.BODIES);
  private static final Layer WAY = new Layer("watched-path", Layer.Kind.STROKES);
  private static final Layer FOR_OTHERS =
      new Layer("for-others", Layer.Kind.HALF_PLANES, Layer.Tone.BAD);
  private static final Layer FOR_WALLS =
      new Layer("for-contact", Layer.Kind.HALF_PLANES, Layer.Tone.FAINT);
  private static final Layer CHOICE = new Layer("velocity", Layer.Kind.CHOICE);

  public static final Algorithm ALGORITHM =
      new Algorithm(
          ID,
          true,
          List.of(MeshWorld.KIND),
          List.of(COUNT, ONCOMING, RADIUS, FORESIGHT, WATCH, TURNS, Options.BUDGET),
          scene ->
              new Outline(
                  ID,
                  Map.of(),
                  List.of(Moment.TURN),
                  List.of(BODIES, WAY, FOR_OTHERS, FOR_WALLS, CHOICE)),
          Crowd::new);

  private final Context context;
  private final Recorder recorder;
  private final MeshWorld world;
  private final double radius;
  private final double speed;
  private final double horizon;
  private final Pilot pilot;
  private final List<Walker> walkers = new ArrayList<>();
  private final Neighbours neighbours;
  private final Velocities left = new Velocities();
  private final int firstOncoming;
  private final int watched;
  private int planned;
  private int turn = -1;
  private int searches;
  private double leastToGo = Double.POSITIVE_INFINITY;
  private int lastProgress;
  private double closest = Double.POSITIVE_INFINITY;
  private @Nullable Result result;

  private Crowd(Context context) {
    this.context = context;
    this.recorder = context.recorder();
    this.world = (MeshWorld) context.world();
    this.radius = context.options().number(RADIUS);
    this.speed = SPEED * radius;
    this.horizon = context.options().number(FORESIGHT);
    this.pilot = new Pilot(context, radius);
    List<Spot> starts = new ArrayList<>();
    List<Spot> goals = new ArrayList<>();
    List<Agent> agents = context.scene().agents();
    agents.forEach(agent -> addStream(agent.from(), agent.to(), COUNT, starts, goals));
    this.firstOncoming = walkers.size();
    addStream(agents.get(0).to(), agents.get(0).from(), ONCOMING, starts, goals);
    this.neighbours = new Neighbours(walkers, REACH * radius);
    this.watched = Math.min(walkers.size(), context.options().integer(WATCH)) - 1;
  }

  private void addStream(int from, int to, Option size, List<Spot> starts, List<Spot> goals) {
    int count = context.options().integer(size);
    List<Spot> here = Muster.around(pilot.spotAt(from), count, pilot, radius, starts);
    List<Spot> there = Muster.around(pilot.spotAt(to), count, pilot, radius, goals);
    if (here.size() < count
        || there.size() < count
        || walkers.size() + count > 2 * Scene.MOST_AGENTS) {
      Vec cramped = world.position(here.size() < count ? from : to);
      throw context
          .options()
          .located(size)
          .error(
              ID + ".no-room", Math.min(here.size(), there.size()), count, radius, cramped.name());
    }
    Vec direction = world.position(to).minus(world.position(from));
    Muster.sortAlong(here, direction);
    Muster.sortAlong(there, direction);
    for (int i = count - 1; i >= 0; i--) {
      walkers.add(new Walker(here.get(i), there.get(i)));
    }
    starts.addAll(here);
    goals.addAll(there);
  }

  @Override
  public boolean advance() {
    if (planned < walkers.size()) {
      plan(walkers.get(planned++));
    } else if (result == null) {
      playTurn();
    }
    return result == null;
  }

  private void plan(Walker walker) {
    // @line crowd.plan
    walker.path = pilot.path(walker.spot, walker.goal);
    walker.corner = Math.min(1, Math.max(0, walker.path.size() - 1));
    walker.mustPlan = false;
    searches++;
  }

  private void playTurn() {
    turn++;
    recorder.enter(Moment.TURN, String.valueOf(turn));
    recorder.showTurn(turn);
    int there = 0;
    double toGo = 0;
    for (int index = 0; index < walkers.size(); index++) {
      Walker walker = walkers.get(index);
      // @line crowd.move
      walker.move(world.mesh(), pilot.sight());
      if ((index + turn) % TURNS_BETWEEN_LOOKS == 0 && !walker.isWithin(radius)) {
        walker.lookAround(pilot.sight());
      }
      if (walker.mustPlan) {
        plan(walker);
      }
      walker.arrival = walker.arrival < 0 && walker.isWithin(radius) ? turn : walker.arrival;
      there += walker.isWithin(radius) ? 1 : 0;
      toGo += walker.distanceLeft();
    }
    if (toGo < leastToGo - radius) {
      leastToGo = toGo;
      lastProgress = turn;
    }
    showBodies();
    recorder.step(
        ID + (turn == 0 ? ".plan" : ".move"),
        ID + (turn == 0 ? ".plan" : ".move"),
        turn,
        there,
        walkers.size(),
        context.budget().spent());
    neighbours.sort();
    for (int index = 0; index < walkers.size(); index++) {
      steer(index);
    }
    endIfDue(there);
    recorder.leave();
  }

  private void steer(int index) {
    Walker self = walkers.get(index);
    Vec here = self.spot.point();
    int count = neighbours.find(index);
    left.clear();
    for (Segment wall : pilot.wallsNear(self.spot.triangle())) {
      // @line crowd.walls
      Avoidance.keepOff(here, wall.nearestTo(here), radius, 1, speed, left);
    }
    for (int near = 0; near < count; near++) {
      Vec there = walkers.get(neighbours.found[near]).spot.point();
      Avoidance.keepOff(here, there, 2 * radius, 0.5, speed, left);
      closest = near == 0 ? Math.min(closest, here.planDistanceTo(there)) : closest;
    }
    for (int near = 0; near < count; near++) {
      // Those at their goals can be passed closely, or a late one could not get in between them.
      Walker other = walkers.get(neighbours.found[near]);
      Avoidance.ruleOut(self, other, radius, other.isWithin(radius) ? 1 : horizon, left);
    }
    // @line crowd.want
    Vec wanted = wantedBy(self, index, count > 0);
    // @line crowd.choose
    left.choose(wanted.x(), wanted.z(), speed);
    self.nextVx = left.x;
    self.nextVz = left.z;
    if (index == watched) {
      showChoice(self, wanted, count);
    }
  }

  private Vec wantedBy(Walker self, int index, boolean hasCompany) {
    Vec offset = self.aim().minus(self.spot.point()).atHeight(0);
    double distance = offset.length();
    if (distance <= speed || !hasCompany) {
      return offset.times(distance <= speed ? 1 : speed / distance);
    }
    // One that is held up tries further to the side, for a while one way and then another.
    boolean isHeldUp =
        self.vx * offset.x() + self.vz * offset.z() < 0.25 * speed * distance && turn > 0;
    double lot = Hash.of(Hash.of(context.scene().seed(), index), turn / 8) % 1000 / 1000.0;
    double lean = isHeldUp ? 3 * lot - 0.8 : 2 * LEAN * lot;
    return new Vec(offset.x() - lean * offset.z(), 0, offset.z() + lean * offset.x())
        .unit()
        .times(speed);
  }

  private void showBodies() {
    double[] rows = new double[recorder.isOn() ? 6 * walkers.size() : 0];
    for (int index = 0; 6 * index < rows.length; index++) {
      Walker walker = walkers.get(index);
      rows[6 * index] = walker.spot.point().x();
      rows[6 * index + 1] = walker.spot.point().y();
      rows[6 * index + 2] = walker.spot.point().z();
      rows[6 * index + 3] = radius;
      rows[6 * index + 4] = index < firstOncoming ? 0 : 1;
      rows[6 * index + 5] = index == watched ? 1 : 0;
    }
    if (recorder.wantsDetail() || turn % 50 == 0) {
      recorder.show(BODIES, rows);
    }
  }

  private void showChoice(Walker self, Vec wanted, int count) {
    List<Vec> way = new ArrayList<>(List.of(self.spot.point()));
    self.path
        .subList(Math.min(self.corner, self.path.size()), self.path.size())
        .forEach(spot -> way.add(spot.point()));
    recorder.show(WAY, MeshSearch.strokes(way));
    recorder.show(FOR_OTHERS, left.toRows(speed, false));
    recorder.show(FOR_WALLS, left.toRows(speed, true));
    recorder.show(CHOICE, wanted.x() / speed, wanted.z() / speed, left.x / speed, left.z / speed);
    double change = wanted.distanceTo(new Vec(left.x, 0, left.z)) / speed;
    recorder.step(
        ID + ".choose",
        ID + (change < 0.005 ? ".free" : ".yields"),
        watched + 1,
        count,
        Math.floor(100 * change + 0.5),
        turn);
  }

  private void endIfDue(int there) {
    int cutOff = 0;
    int arrived = 0;
    List<Object> positions = new ArrayList<>();
    for (Walker walker : walkers) {
      cutOff += walker.path.isEmpty() ? 1 : 0;
      arrived += walker.arrival >= 0 ? 1 : 0;
    }
    Message failure = null;
    if (context.budget().ranOut()) {
      failure = context.budget().shortfall();
    } else if (there + cutOff >= walkers.size()) {
      failure = there == walkers.size() ? null : Message.of(ID + ".cut-off", cutOff, radius);
    } else if (turn >= context.options().integer(TURNS, Integer.MAX_VALUE)) {
      failure = Message.of("agents.out-of-turns", turn);
    } else if (turn - lastProgress >= PATIENCE) {
      failure = Message.of(ID + ".jammed", lastProgress, walkers.size() - there);
    } else {
      return;
    }
    // @line crowd.stop
    recorder.step(
        ID + ".stop",
        failure == null ? ID + ".arrived" : "steer.stop",
        failure == null ? walkers.size() : failure,
        turn,
        searches);
    walkers.forEach(walker -> positions.add(walker.spot.point().toData()));
    Data fields =
        new Data()
            .with("agents", walkers.size())
            .with("arrived", arrived)
            .with("turns", turn)
            .with("replans", searches - walkers.size())
            .with("overlap", Cost.round(Math.max(0, 2 - closest / radius)))
            .with("positions", positions);
    boolean isProved = failure != null && failure.id().equals(ID + ".cut-off");
    result =
        new Result(
            failure == null ? Status.SOLVED : isProved ? Status.NO_PATH : Status.PARTIAL,
            failure,
            fields);
  }

  @Override
  public Result result() {
    return requireNonNull(result);
  }
}
