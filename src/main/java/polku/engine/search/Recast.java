package polku.engine.search;

import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import polku.engine.scene.Status;

/**
 * A search of a graph that stands in for the world's, with its routes put back in the world's
 * terms.
 *
 * @param seesAll whether it reaches every node that can be reached, before it gives up
 */
public record Recast(PathSearch search, UnaryOperator<Route> inWorld, boolean seesAll)
    implements PathSearch {
  @Override
  public boolean advance() {
    return search.advance();
  }

  @Override
  public Route result() {
    Route route = search.result();
    return route.isFound() ? inWorld.apply(route) : route;
  }

  @Override
  public @Nullable Route closest(IntToDoubleFunction distanceLeft) {
    Route route =
        seesAll || result().status() == Status.PARTIAL ? search.closest(distanceLeft) : null;
    return route == null ? null : inWorld.apply(route);
  }

  @Override
  public int @Nullable [] expansionOrder() {
    return search.expansionOrder();
  }

  @Override
  public void release() {
    search.release();
  }
}
