package polku.engine.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stretch of steps that belong together: an iteration, one agent's planning, a search. */
public final class Scope {
  public static final String SEARCH = "search";

  /** Expansions are too many to be scopes of their own, but can be stepped over like them. */
  public static final String EXPANSION = "expansion";

  private final @Nullable Scope parent;
  private final String kind;
  private final String label;
  private final @Nullable SearchSpec search;
  private final int firstStep;
  private int lastStep = Integer.MAX_VALUE;

  Scope(
      @Nullable Scope parent,
      String kind,
      String label,
      @Nullable SearchSpec search,
      int firstStep) {
    this.parent = parent;
    this.kind = kind;
    this.label = label;
    this.search = search;
    this.firstStep = firstStep;
  }

  public @Nullable Scope parent() {
    return parent;
  }

  public String kind() {
    return kind;
  }

  /** Which one of its kind: "2" for an iteration, "B" for an agent, a search's listing. */
  public String label() {
    return label;
  }

  /** The search that runs here, if this is a search's scope. */
  public @Nullable SearchSpec search() {
    return search;
  }

  public int firstStep() {
    return firstStep;
  }

  /** {@link Integer#MAX_VALUE} while the run is still inside. */
  public int lastStep() {
    return lastStep;
  }

  /** This scope and those around it, outermost first. */
  public List<Scope> chain() {
    List<Scope> chain = parent == null ? new ArrayList<>() : parent.chain();
    chain.add(this);
    return chain;
  }

  void end(int lastStep) {
    this.lastStep = lastStep;
  }
}
