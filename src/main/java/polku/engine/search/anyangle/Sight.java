package polku.engine.search.anyangle;

import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.search.OpenCells;
import polku.engine.search.Situation;
import polku.engine.world.Movement;

/** Straight lines between the centres of a grid's cells. */
final class Sight {
  private final OpenCells cells;
  private final Movement movement;

  Sight(Situation situation) {
    this.cells = OpenCells.of(situation);
    this.movement = situation.context().scene().movement();
  }

  boolean isClear(int from, int to) {
    return trace(from, to, null);
  }

  /** Adds the cells under a clear line, less the first, as moves that the grid allows. */
  void walk(int from, int to, IntList path) {
    trace(from, to, path);
  }

  /** Goes from cell to cell in the order in which the line crosses their sides. */
  private boolean trace(int from, int to, @Nullable IntList path) {
    boolean[] open = cells.open();
    int down = cells.down();
    int here = cells.indexOf(from);
    int end = cells.indexOf(to);
    int columns = Math.abs(end % down - here % down);
    int rows = Math.abs(end / down - here / down);
    int x = Integer.signum(end % down - here % down);
    int y = Integer.signum(end / down - here / down) * down;
    // Positive while the next side to be crossed is an upright one.
    int lead = columns - rows;
    while (here != end) {
      if (lead == 0) {
        // Exactly through a corner, where the rule for diagonal moves applies.
        boolean cuts = movement == Movement.EIGHT_CUTTING_CORNERS;
        if (!(cuts ? open[here + x] || open[here + y] : open[here + x] && open[here + y])) {
          return false;
        }
        if (path != null && movement == Movement.FOUR) {
          path.add(cells.placeOf(here + x));
        }
      }
      here += (lead >= 0 ? x : 0) + (lead <= 0 ? y : 0);
      lead += (lead <= 0 ? 2 * columns : 0) - (lead >= 0 ? 2 * rows : 0);
      if (!open[here]) {
        return false;
      }
      if (path != null) {
        path.add(cells.placeOf(here));
      }
    }
    return true;
  }
}
