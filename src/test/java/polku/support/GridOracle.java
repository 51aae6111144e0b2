package polku.support;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/**
 * A grid's rules worked out afresh, with JGraphT for its distances. It uses nothing of the engine.
 */
public final class GridOracle {
  private static final Map<Character, Double> COSTS =
      Map.of('.', 1.0, '3', 3.0, '~', 5.0, '=', 0.3);

  public final char[][] cells;
  private final String moves;

  /** {@code moves} is "4", "8" or "cut". */
  public GridOracle(char[][] cells, String moves) {
    this.cells = cells;
    this.moves = moves;
  }

  /** With its top left and bottom right cells free. */
  public static GridOracle random(
      Random random, int width, int height, String symbols, String moves) {
    char[][] cells = new char[height][width];
    for (char[] row : cells) {
      for (int x = 0; x < width; x++) {
        row[x] = symbols.charAt(random.nextInt(symbols.length()));
      }
    }
    cells[0][0] = '.';
    cells[height - 1][width - 1] = '.';
    return new GridOracle(cells, moves);
  }

  public List<Integer> corner() {
    return List.of(cells[0].length - 1, cells.length - 1);
  }

  public String options() {
    return moves.equals("cut") ? "moves: 8, corners: cut" : "moves: " + moves;
  }

  /** From corner to corner. */
  public String scene() {
    return Scenes.map(Stream.of(cells).map(String::new).toArray(String[]::new))
        + "terrain: {'=': 0.3}\nfrom: [0, 0]\nto: "
        + corner()
        + "\n";
  }

  public boolean isFree(int x, int y) {
    return y >= 0 && y < cells.length && x >= 0 && x < cells[0].length && cells[y][x] != '#';
  }

  /** Infinite for a move that is not allowed. */
  public double cost(List<Integer> from, List<Integer> to) {
    int dx = Math.abs(to.get(0) - from.get(0));
    int dy = Math.abs(to.get(1) - from.get(1));
    boolean oneSide = isFree(to.get(0), from.get(1));
    boolean otherSide = isFree(from.get(0), to.get(1));
    boolean passes =
        dx + dy == 1
            || (moves.equals("cut")
                ? oneSide || otherSide
                : moves.equals("8") && oneSide && otherSide);
    return Math.max(dx, dy) == 1
            && passes
            && isFree(from.get(0), from.get(1))
            && isFree(to.get(0), to.get(1))
        ? Math.hypot(dx, dy) * COSTS.get(cells[to.get(1)][to.get(0)])
        : Double.POSITIVE_INFINITY;
  }

  public double cost(List<List<Integer>> path) {
    return IntStream.range(1, path.size())
        .mapToDouble(i -> cost(path.get(i - 1), path.get(i)))
        .sum();
  }

  public double distance(List<Integer> from, List<Integer> to) {
    SimpleDirectedWeightedGraph<List<Integer>, DefaultWeightedEdge> graph =
        new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    int width = cells[0].length;
    IntStream.range(0, width * cells.length)
        .forEach(i -> graph.addVertex(List.of(i % width, i / width)));
    for (List<Integer> cell : graph.vertexSet()) {
      for (int around = 0; around < 9; around++) {
        List<Integer> next = List.of(cell.get(0) + around % 3 - 1, cell.get(1) + around / 3 - 1);
        if (Double.isFinite(cost(cell, next))) {
          graph.setEdgeWeight(graph.addEdge(cell, next), cost(cell, next));
        }
      }
    }
    return new DijkstraShortestPath<>(graph).getPathWeight(from, to);
  }

  public static List<Integer> cell(JsonElement pair) {
    return pair.getAsJsonArray().asList().stream().map(JsonElement::getAsInt).toList();
  }

  public static List<List<Integer>> cells(JsonElement path) {
    return path.getAsJsonArray().asList().stream().map(GridOracle::cell).toList();
  }
}
