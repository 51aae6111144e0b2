package polku.engine.world;

/**
 * Something that happens to a world at a turn. On a grid, a cell takes the terrain whose index is
 * {@code value}. On a graph, the edge from {@code place} to {@code other} takes that cost.
 */
public record Change(int turn, int place, int other, double value) {
  public static Change ofCell(int turn, int place, int terrain) {
    return new Change(turn, place, place, terrain);
  }
}
