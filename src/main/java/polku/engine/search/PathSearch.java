package polku.engine.search;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.trace.Generator;

/** A search from one start to one goal. */
public interface PathSearch extends Generator<Route> {
  /**
   * After a search that failed: the route to the node with the least distance left, if it knows.
   */
  default @Nullable Route closest(IntToDoubleFunction distanceLeft) {
    return null;
  }

  /** The nodes expanded so far, in order, if it keeps them. */
  default int @Nullable [] expansionOrder() {
    return null;
  }

  /** Frees what no later search needs, and takes that off the map. Its routes stay valid. */
  default void release() {}
}
