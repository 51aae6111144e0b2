package polku.engine.mesh.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import polku.engine.trace.Recorder;

/** An algorithm that goes through named stages, each of which is a scope of its trace. */
final class Stages {
  static final String SCOPE = "stage";

  /** Each does a unit of its work when called, and says whether it has more. */
  private final List<BooleanSupplier> work = new ArrayList<>();

  private final List<String> names = new ArrayList<>();
  private final Recorder recorder;
  private int current;
  private boolean hasEntered;

  Stages(Recorder recorder) {
    this.recorder = recorder;
  }

  void repeat(String name, BooleanSupplier unit) {
    names.add(name);
    work.add(unit);
  }

  void once(String name, Runnable all) {
    repeat(
        name,
        () -> {
          all.run();
          return false;
        });
  }

  /** Leaves out the stages after this one. */
  void stop() {
    work.subList(current + 1, work.size()).clear();
  }

  boolean advance() {
    if (current == work.size()) {
      return false;
    }
    if (!hasEntered) {
      recorder.enter(SCOPE, names.get(current));
    }
    hasEntered = work.get(current).getAsBoolean();
    if (!hasEntered) {
      recorder.leave();
      current++;
    }
    return current < work.size();
  }
}
