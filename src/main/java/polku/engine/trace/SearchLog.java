package polku.engine.trace;

import org.jspecify.annotations.Nullable;
import polku.engine.world.Edges;

/** Records one best-first search. On a fixed graph it stores only the order of the expansions. */
public final class SearchLog {
  private final Recorder recorder;
  private final SearchSpec search;
  private final boolean graphIsFixed;
  private @Nullable Trace trace;
  private int unrecorded;

  // The expansion in progress.
  private Edges edges = new Edges();
  private double costSoFar;
  private int nextEdge;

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
    if (trace == null || !trace.writeExpansion(node)) {
      trace = trace == null ? null : recorder.traceForExpansion(search.listing());
      unrecorded++;
    }
  }

  public void start(int node, double h) {
    if (trace != null) {
      trace.writeEvent(Event.OPEN, node);
      trace.write(0);
      trace.write(h);
    }
  }

  /** Begins on the edges of a node whose cost is g. Those not reported changed nothing. */
  public void examine(Edges itsEdges, double g) {
    edges = itsEdges;
    costSoFar = g;
    nextEdge = 0;
  }

  public void open(int edge, double g, double h) {
    if (!graphIsFixed && trace != null) {
      keepUpTo(edge, trace);
      trace.writeEvent(Event.OPEN, edges.node(edge));
      trace.write(g);
      trace.write(h);
    }
  }

  public void improve(int edge, double g) {
    if (!graphIsFixed && trace != null) {
      keepUpTo(edge, trace);
      trace.writeEvent(Event.IMPROVE, edges.node(edge));
      trace.write(g);
    }
  }

  public void endExpansion() {
    if (trace == null) {
      return;
    }
    if (!graphIsFixed) {
      keepUpTo(edges.size(), trace);
    }
    trace.writeEnd(graphIsFixed ? edges.size() : 0);
  }

  private void keepUpTo(int end, Trace into) {
    for (int edge = nextEdge; edge < end; edge++) {
      into.writeEvent(Event.KEEP, edges.node(edge));
      into.write(costSoFar + edges.cost(edge));
    }
    nextEdge = end + 1;
  }

  /** Records the last step, and leaves. The line and the caption are named within the listing. */
  public void conclude(String line, String caption, Object... arguments) {
    countUnrecorded();
    recorder.step(search.listing() + "." + line, search.listing() + "." + caption, arguments);
    if (trace != null) {
      trace.writeEvent(Event.END_EXPANSION, 0);
    }
    recorder.leave();
  }

  /** Leaves the search's scope, for now. */
  public void leave() {
    countUnrecorded();
    recorder.leave();
  }

  private void countUnrecorded() {
    if (unrecorded > 0) {
      recorder.countWork(unrecorded);
      unrecorded = 0;
    }
  }

  /** Takes the search off the map. */
  public void forget() {
    recorder.forget(search);
  }
}
