package polku.engine.trace;

import org.jspecify.annotations.Nullable;

/** Records one best-first search. Its events are so many that each is packed into a word or two. */
public final class SearchLog {
  private final Recorder recorder;
  private final SearchSpec search;
  private final boolean graphIsFixed;
  private @Nullable Trace trace;
  private int unrecorded;

  public SearchLog(Recorder recorder, SearchSpec search) {
    this.recorder = recorder;
    this.search = search;
    this.graphIsFixed = search.graph().isFixed();
  }

  /** Opens the search's scope. A search that was left and is entered again shows as it was. */
  public void enter() {
    recorder.enter(Scope.SEARCH, search.listing(), search);
    trace = recorder.traceForExpansion(search.listing());
  }

  public void expand(int node) {
    if (trace != null) {
      trace = recorder.traceForExpansion(search.listing());
    }
    if (trace != null) {
      trace.writeStep(Event.EXPAND, node);
    } else {
      unrecorded++;
    }
  }

  public void open(int node, double g, double h) {
    if (trace != null) {
      trace.writeStep(Event.OPEN, node);
      trace.write(g);
      trace.write(h);
    }
  }

  public void improve(int node, double g) {
    if (trace != null) {
      trace.writeStep(Event.IMPROVE, node);
      trace.write(g);
    }
  }

  /** Most edges improve nothing. On a fixed graph they are only counted, and looked up if shown. */
  public void keep(int node, double offer) {
    if (trace == null) {
      return;
    }
    if (graphIsFixed) {
      trace.countKeep();
    } else {
      trace.writeStep(Event.KEEP, node);
      trace.write(offer);
    }
  }

  public void endExpansion() {
    if (trace != null) {
      trace.writeEvent(Event.END_EXPANSION, 0);
    }
  }

  /** Records the last step, and leaves. The line and the caption are named within the listing. */
  public void conclude(String line, String caption, Object... arguments) {
    if (unrecorded > 0) {
      recorder.event(Event.UNRECORDED, unrecorded);
      unrecorded = 0;
    }
    recorder.step(search.listing() + "." + line, search.listing() + "." + caption, arguments);
    endExpansion();
    recorder.leave();
  }

  /** Takes the search off the map. */
  public void forget() {
    recorder.forget(search);
  }
}
