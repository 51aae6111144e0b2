package polku.engine.search.faster;

import polku.engine.base.NodeIndex;
import polku.engine.world.Grid;

/**
 * For each move of a grid, the bounding box of the cells to which a cheapest path begins with it.
 */
final class Boxes {
  private static final int SLOTS = 9;
  private static final int SIDES = 4;

  private final int width;

  /** The cells that have moves, and for each whether its boxes have been worked out. */
  private final NodeIndex cells = new NodeIndex();

  private final boolean[] done;

  /** Left, top, right and bottom, each plus 1, so that 0 means an empty box. */
  private final short[] sides;

  Boxes(Grid grid) {
    this.width = grid.width();
    for (int place = 0; place < grid.size(); place++) {
      if (!grid.isWall(place)) {
        cells.add(place);
      }
    }
    this.done = new boolean[cells.size()];
    this.sides = new short[cells.size() * SLOTS * SIDES];
  }

  NodeIndex cells() {
    return cells;
  }

  boolean isDone(int cell) {
    return done[cells.indexOf(cell)];
  }

  void markDone(int cell) {
    done[cells.indexOf(cell)] = true;
  }

  /** Where the box of a move is, or -1 for one from a cell that was a wall. */
  int of(int from, int to) {
    int slot = 3 * (to / width - from / width + 1) + to % width - from % width + 1;
    int index = cells.indexOf(from);
    return index == NodeIndex.ABSENT ? -1 : (index * SLOTS + slot) * SIDES;
  }

  boolean isEmpty(int box) {
    return box < 0 || sides[box] == 0;
  }

  boolean contains(int box, int cell) {
    int x = cell % width + 1;
    int y = cell / width + 1;
    return !isEmpty(box)
        && sides[box] <= x
        && sides[box + 1] <= y
        && x <= sides[box + 2]
        && y <= sides[box + 3];
  }

  void stretch(int box, int cell) {
    int x = cell % width + 1;
    int y = cell / width + 1;
    boolean empty = isEmpty(box);
    sides[box] = (short) (empty ? x : Math.min(x, sides[box]));
    sides[box + 1] = (short) (empty ? y : Math.min(y, sides[box + 1]));
    sides[box + 2] = (short) Math.max(x, sides[box + 2]);
    sides[box + 3] = (short) Math.max(y, sides[box + 3]);
  }

  /** A row of a layer of boxes. */
  double[] row(int from, int to) {
    int box = of(from, to);
    int topLeft = (sides[box + 1] - 1) * width + sides[box] - 1;
    int bottomRight = (sides[box + 3] - 1) * width + sides[box + 2] - 1;
    return new double[] {from, to, topLeft, bottomRight};
  }
}
