package polku.engine.exercise;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.Messages;
import polku.engine.base.Pool;
import polku.engine.base.Tree;
import polku.engine.catalogue.Run;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Scene;
import polku.engine.scene.Status;
import polku.engine.timeline.Moment;
import polku.engine.timeline.Readings;
import polku.engine.timeline.Timeline;
import polku.engine.trace.Recorder;

/** Where an exercise's runs are made. Their memory is reused once the desk is cleared. */
public final class Desk {
  /** A run that has ended. */
  record Finished(Scene scene, Data result, Timeline timeline, Readings readings) {
    boolean isSolved() {
      return Option.nameOf(Status.SOLVED).equals(result.fields().get("status"));
    }

    /** The step of a moment, which must come. */
    int stepOf(Tree moment) {
      Moment found = Moment.find(moment, timeline);
      if (!found.exact()) {
        throw Moment.never(moment);
      }
      return found.step();
    }

    /** The last step's caption, which says how the run ended. */
    Message outcome() {
      return timeline.describe(timeline.steps() - 1).caption();
    }
  }

  private final Messages messages;
  private final Pool pool;
  private final List<Run> runs = new ArrayList<>();

  public Desk(Messages messages, Pool pool) {
    this.messages = messages;
    this.pool = pool;
  }

  Messages messages() {
    return messages;
  }

  Finished run(Scene scene) {
    Run run = new Run(scene, Run.Recording.STANDARD, messages, pool);
    runs.add(run);
    return new Finished(scene, run.finish(), run.timeline(), new Readings(run.timeline()));
  }

  Run unrecorded(Scene scene) {
    return new Run(scene, null, messages, pool);
  }

  Context offstage(Scene scene) {
    return new Context(scene, new Recorder(null), pool).offstage();
  }

  /** No question that was made at this desk may be used afterwards. */
  public void clear() {
    runs.forEach(Run::release);
    runs.clear();
  }
}
