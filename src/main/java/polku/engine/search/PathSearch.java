package polku.engine.search;

import java.util.function.IntToDoubleFunction;
import polku.engine.trace.Generator;

/** A search from one start to one goal. */
public interface PathSearch extends Generator<Route> {
  /** After a search that failed: the route to the node reached with the least distance left. */
  Route closest(IntToDoubleFunction distanceLeft);

  /** The nodes expanded so far, in order. */
  int[] expansionOrder();

  /** Takes the search off the map and frees its memory. Its routes stay valid. */
  void release();
}
