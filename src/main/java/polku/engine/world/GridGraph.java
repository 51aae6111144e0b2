package polku.engine.world;

import polku.engine.base.Cost;
import polku.engine.world.Terrain.Medium;

/** A grid's cells joined by moves. A move costs its length times the terrain that it enters. */
final class GridGraph implements Graph {
  /** In place of a terrain, where an agent is too large to stand. */
  static final byte NO_ROOM = -1;

  // Clockwise from the right: the four straight moves, then the four diagonals.
  private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
  private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};
  private static final int STRAIGHT_MOVES = 4;

  private final int width;
  private final int height;
  private final byte[] ground;
  private final Movement movement;
  private final int directions;
  private final Medium[] media;
  private final int[] offsets = new int[DX.length];

  /** The cost of entering each terrain in each direction. */
  private final double[] costs;

  /** For each cell, a bit for each direction that is open; 0 until the cell is first visited. */
  private final byte[] exits;

  GridGraph(Grid grid, byte[] ground, Movement movement) {
    this.width = grid.width();
    this.height = grid.height();
    this.ground = ground;
    this.movement = movement;
    this.directions = movement == Movement.FOUR ? STRAIGHT_MOVES : DX.length;
    this.exits = new byte[ground.length];
    this.media = new Medium[grid.terrains().size()];
    this.costs = new double[media.length * DX.length];
    for (int direction = 0; direction < DX.length; direction++) {
      offsets[direction] = DY[direction] * width + DX[direction];
      double length = direction < STRAIGHT_MOVES ? 1 : Cost.DIAGONAL;
      for (int index = 0; index < media.length; index++) {
        Terrain terrain = grid.terrains().get(index);
        media[index] = terrain.medium();
        costs[index * DX.length + direction] = Cost.round(terrain.cost() * length);
      }
    }
  }

  @Override
  public void successors(int cell, Edges edges) {
    edges.clear();
    for (int open = exitsOf(cell), direction = 0; open != 0; open >>= 1, direction++) {
      if ((open & 1) != 0) {
        int next = cell + offsets[direction];
        edges.add(next, costOfEntering(next, direction));
      }
    }
  }

  /** Every move can be made in reverse, though at the cost of the other cell. */
  @Override
  public void predecessors(int cell, Edges edges) {
    edges.clear();
    for (int open = exitsOf(cell), direction = 0; open != 0; open >>= 1, direction++) {
      if ((open & 1) != 0) {
        edges.add(cell + offsets[direction], costOfEntering(cell, direction));
      }
    }
  }

  @Override
  public boolean isFixed() {
    return true;
  }

  private double costOfEntering(int cell, int direction) {
    return costs[ground[cell] * 8 + direction];
  }

  private int exitsOf(int cell) {
    if (exits[cell] == 0) {
      exits[cell] = (byte) findExits(cell % width, cell / width);
    }
    return exits[cell] & 0xFF;
  }

  private int findExits(int x, int y) {
    Medium medium = mediumAt(x, y);
    int open = 0;
    for (int direction = 0; direction < directions && medium != Medium.SOLID; direction++) {
      int toX = x + DX[direction];
      int toY = y + DY[direction];
      boolean oneSide = mediumAt(toX, y) == medium;
      boolean otherSide = mediumAt(x, toY) == medium;
      boolean passes =
          movement == Movement.EIGHT_CUTTING_CORNERS ? oneSide || otherSide : oneSide && otherSide;
      if (passes && mediumAt(toX, toY) == medium) {
        open |= 1 << direction;
      }
    }
    return open;
  }

  private Medium mediumAt(int x, int y) {
    boolean inside = x >= 0 && x < width && y >= 0 && y < height;
    return inside && ground[y * width + x] != NO_ROOM ? media[ground[y * width + x]] : Medium.SOLID;
  }
}
