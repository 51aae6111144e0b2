package polku.engine.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import polku.engine.trace.Trace;

/**
 * Gives the picture at any step. Going forwards applies events; going back starts again from a
 * checkpoint. Checkpoints lie further apart as pictures grow, so that together they take a few
 * times the memory of the largest.
 */
final class Playhead {
  private static final int STEPS_PER_UNIT_OF_WEIGHT = 3;

  private final Trace trace;
  private final int closestCheckpoints;
  private final List<Picture> checkpoints = new ArrayList<>();
  private int nextCheckpoint;
  private Picture picture;

  Playhead(Trace trace, int closestCheckpoints) {
    this.trace = trace;
    this.closestCheckpoints = closestCheckpoints;
    this.nextCheckpoint = closestCheckpoints;
    this.picture = new Picture(trace);
    checkpoints.add(picture.copy());
  }

  int lastStep() {
    return trace.steps() - 1;
  }

  /** The picture at a step, or at the nearest that exists. It is valid until the next call. */
  Picture at(int step) {
    if (trace.steps() == 0) {
      throw new IllegalStateException("The trace has no steps");
    }
    int target = Math.max(0, Math.min(step, lastStep()));
    rewind(earlier -> earlier.step <= target);
    while (picture.step < target) {
      advance();
    }
    return picture;
  }

  /** The picture at the first step by which so many nodes are expanded, or at the last step. */
  Picture atExpansion(int count) {
    rewind(earlier -> earlier.expanded < count);
    while ((picture.expanded < count || picture.step < 0) && picture.step < lastStep()) {
      advance();
    }
    return picture;
  }

  /** Starts from the latest picture at hand that is not past the target. */
  private void rewind(Predicate<Picture> isNotPastTarget) {
    int index = checkpoints.size() - 1;
    while (index > 0 && !isNotPastTarget.test(checkpoints.get(index))) {
      index--;
    }
    Picture checkpoint = checkpoints.get(index);
    if (!isNotPastTarget.test(picture) || checkpoint.step > picture.step + checkpoint.weight()) {
      picture = checkpoint.copy();
    }
  }

  private void advance() {
    picture.advance();
    if (picture.step == nextCheckpoint) {
      checkpoints.add(picture.copy());
      nextCheckpoint += Math.max(closestCheckpoints, STEPS_PER_UNIT_OF_WEIGHT * picture.weight());
    }
  }
}
