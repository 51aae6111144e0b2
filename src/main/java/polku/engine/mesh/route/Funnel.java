package polku.engine.mesh.route;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Message;
import polku.engine.base.Text;
import polku.engine.mesh.Segment;
import polku.engine.mesh.Vec;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;

/**
 * The funnel algorithm: the shortest line within a corridor. All that can be reached in a straight
 * line from the last corner, the apex, lies between two sides. Each portal can only narrow that
 * funnel. When one side would cross the other, the end of the other is the next corner.
 */
final class Funnel implements Generator<List<Leg>> {
  static final Layer LEFT_SIDE = new Layer("left-side", Layer.Kind.STROKES, Layer.Tone.SPECIAL);
  static final Layer RIGHT_SIDE = new Layer("right-side", Layer.Kind.STROKES, Layer.Tone.GOOD);
  static final Layer SIGHT_LINES = new Layer("sight-lines", Layer.Kind.STROKES, Layer.Tone.FAINT);
  static final Layer PORTAL = new Layer("portal", Layer.Kind.STROKES, Layer.Tone.WARM);
  static final Layer CANDIDATE = new Layer("new-end", Layer.Kind.DOTS, Layer.Tone.BAD);
  static final Layer PULLED = new Layer("pulled", Layer.Kind.STROKES);
  static final List<Layer> LAYERS =
      List.of(SIGHT_LINES, PORTAL, LEFT_SIDE, RIGHT_SIDE, PULLED, CANDIDATE);

  private static final int LEFT = 0;
  private static final int RIGHT = 1;

  /** One end of a gate. */
  private record End(int gate, Vec flat, Vec real) {}

  private final Corridor corridor;
  private final List<Corridor.Gate> gates;
  private final Recorder recorder;
  private final double hair;

  /** Where the path crosses each gate up to the apex. */
  private final List<Vec> crossings = new ArrayList<>();

  private End apex;
  private final End[] sides = new End[2];
  private int gate;
  private boolean finished;

  Funnel(Corridor corridor, Recorder recorder, double hair) {
    this.corridor = corridor;
    this.gates = corridor.gates();
    this.recorder = recorder;
    this.hair = hair;
    // @line funnel.start
    this.apex = endOf(0, LEFT);
    crossings.add(apex.real);
    restart();
  }

  @Override
  public boolean advance() {
    if (finished) {
      return false;
    }
    gate++;
    if (gate == gates.size() - 1) {
      aimAtGoal();
    } else if (offer(LEFT)) {
      offer(RIGHT);
    }
    return !finished;
  }

  /** Tries the gate's end on one side. Returns false if that has made a corner. */
  private boolean offer(int side) {
    End end = endOf(gate, side);
    boolean isNew = gate == apex.gate + 1 || !coincide(end, endOf(gate - 1, side));
    if (!isNew || coincide(end, apex)) {
      sides[side] = coincide(end, apex) || coincide(end, sides[side]) ? end : sides[side];
      return true;
    }
    boolean opens = coincide(sides[side], apex);
    // @line funnel.look
    tell(opens ? null : "look", end, side);
    if (isBeyond(side, end)) {
      // @line funnel.keep
      tell("keep", end, side);
    } else if (isBeyond(1 - side, end)) {
      turnAt(1 - side, end, "corner");
      return false;
    } else {
      // @line funnel.narrow
      sides[side] = end;
      tell(opens ? "open" : "narrow", end, side);
    }
    return true;
  }

  private void aimAtGoal() {
    End goal = endOf(gate, LEFT);
    tell("look-at-goal", goal, LEFT);
    if (isBeyond(LEFT, goal) || isBeyond(RIGHT, goal)) {
      turnAt(isBeyond(LEFT, goal) ? LEFT : RIGHT, goal, "corner-for-goal");
    } else {
      // @line funnel.end
      pullTo(goal);
      finished = true;
    }
  }

  /** Whether a point is outside the funnel, past one of its sides. */
  private boolean isBeyond(int side, End point) {
    double leftwards = Vec.turn(apex.flat, sides[side].flat, point.flat);
    return !coincide(sides[side], apex)
        && (side == LEFT ? leftwards : -leftwards) > hair * apex.flat.distanceTo(sides[side].flat);
  }

  private void turnAt(int side, End offered, String caption) {
    // @line funnel.corner
    End corner = sides[side];
    show(offered);
    say(caption, side, corner);
    pullTo(corner);
    restart();
  }

  /** A straight line in the unfolded corridor bends with the surface at each portal. */
  private void pullTo(End corner) {
    Segment straight = new Segment(apex.flat, corner.flat);
    for (int i = apex.gate + 1; i <= corner.gate; i++) {
      Corridor.Gate crossed = gates.get(i);
      Vec point =
          i == corner.gate ? corner.real : crossed.real().at(crossed.flat().partNearest(straight));
      recorder.mark(PULLED, Layer.NO_AGENT, Vec.flatten(List.of(crossings.get(i - 1), point)));
      crossings.add(point);
    }
    apex = corner;
  }

  private void restart() {
    sides[LEFT] = apex;
    sides[RIGHT] = apex;
    gate = apex.gate;
  }

  private End endOf(int index, int side) {
    Corridor.Gate its = gates.get(index);
    return side == LEFT
        ? new End(index, its.flat().from(), its.real().from())
        : new End(index, its.flat().to(), its.real().to());
  }

  private boolean coincide(End one, End other) {
    return one.flat.distanceTo(other.flat) <= hair;
  }

  private void tell(@Nullable String caption, End offered, int side) {
    if (caption != null) {
      show(offered);
      say(caption, side, apex);
    }
  }

  private void show(End offered) {
    if (!recorder.wantsDetail()) {
      return;
    }
    Segment portal = gates.get(gate).real();
    recorder.show(PORTAL, Vec.flatten(List.of(portal.from(), portal.to())));
    recorder.show(LEFT_SIDE, Vec.flatten(List.of(apex.real, sides[LEFT].real)));
    recorder.show(RIGHT_SIDE, Vec.flatten(List.of(apex.real, sides[RIGHT].real)));
    List<Vec> onwards = new ArrayList<>();
    for (End end : sides) {
      if (end.real.y() == apex.real.y()) {
        double reach =
            1.2 * Math.max(apex.real.distanceTo(offered.real), apex.real.distanceTo(end.real));
        onwards.addAll(
            List.of(end.real, apex.real.plus(end.real.minus(apex.real).unit().times(reach))));
      }
    }
    recorder.show(SIGHT_LINES, Vec.flatten(onwards));
    recorder.show(CANDIDATE, Vec.flatten(List.of(offered.real)));
  }

  private void say(String caption, int side, End named) {
    if (!recorder.wantsDetail()) {
      return;
    }
    recorder.step(
        "funnel." + (caption.equals("open") ? "narrow" : Text.split(caption, '-').get(0)),
        "funnel." + caption,
        gate,
        Message.of(side == LEFT ? "funnel.left" : "funnel.right"),
        Message.of(side == LEFT ? "funnel.right" : "funnel.left"),
        named.real.name());
  }

  @Override
  public List<Leg> result() {
    return corridor.through(crossings);
  }
}
