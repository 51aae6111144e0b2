package polku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.map;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.BellmanFordShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/** Holds the searches against JGraphT. */
class RandomWorldsTest {
  private static final List<String> TIES =
      List.of("high-g", "low-g", "first-in", "last-in", "name", "random");

  private final SimpleDirectedWeightedGraph<String, DefaultWeightedEdge> oracle =
      new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);

  /** The table is admissible but wildly inconsistent, so A* must reopen nodes. */
  @Property(seed = "1", tries = 400)
  void onGraphs(@ForAll Random random) {
    int size = 2 + random.nextInt(14);
    boolean directed = random.nextBoolean();
    List<String> names = IntStream.range(0, size).mapToObj(node -> "\"n" + node + "\"").toList();
    reset(names);
    List<String> edges = new ArrayList<>();
    for (int tries = random.nextInt(size * 4); tries > 0; tries--) {
      String from = names.get(random.nextInt(size));
      String to = names.get(random.nextInt(size));
      double cost = random.nextInt(40) / 10.0;
      if (!from.equals(to) && !oracle.containsEdge(from, to)) {
        edges.add("[%s, %s, %s]".formatted(from, to, cost));
        connect(from, to, cost);
        if (!directed) {
          connect(to, from, cost);
        }
      }
    }
    String goal = names.get(size - 1);
    List<String> table = new ArrayList<>();
    for (String name : names) {
      double truth = Math.min(50, new BellmanFordShortestPath<>(oracle).getPathWeight(name, goal));
      table.add(name + ": " + Math.floor(truth * random.nextDouble() * 10) / 10);
    }
    String world =
        "graph: {directed: %s, nodes: %s, edges: %s, h: {%s}}\n"
            .formatted(directed, names, edges, String.join(", ", table));
    checkAll(world, names.get(0), goal, "", List.of("table", "zero", "true-distance"), random);
  }

  @Property(seed = "1", tries = 300)
  void onGridsWithTerrain(@ForAll Random random) {
    int width = 2 + random.nextInt(9);
    int height = 2 + random.nextInt(9);
    String symbols = random.nextBoolean() ? "......##3~" : "....##==3~";
    Map<Character, Double> costs = Map.of('.', 1.0, '3', 3.0, '~', 5.0, '=', 0.3);
    char[][] cells = new char[height][width];
    List<String> names = new ArrayList<>();
    for (int cell = 0; cell < width * height; cell++) {
      boolean corner = cell == 0 || cell == width * height - 1;
      cells[cell / width][cell % width] =
          corner ? '.' : symbols.charAt(random.nextInt(symbols.length()));
      names.add("[" + cell % width + "," + cell / width + "]");
    }
    reset(names);
    boolean diagonals = random.nextBoolean();
    for (int from = 0; from < names.size(); from++) {
      for (int to = 0; to < names.size(); to++) {
        int dx = Math.abs(from % width - to % width);
        int dy = Math.abs(from / width - to / width);
        String touched =
            ""
                + cells[from / width][from % width]
                + cells[from / width][to % width]
                + cells[to / width][from % width]
                + cells[to / width][to % width];
        if (Math.max(dx, dy) == 1 && (diagonals || dx + dy == 1) && !touched.contains("#")) {
          connect(
              names.get(from), names.get(to), Math.hypot(dx, dy) * costs.get(touched.charAt(3)));
        }
      }
    }
    String world =
        map(Stream.of(cells).map(String::new).toArray(String[]::new)) + "terrain: {'=': 0.3}\n";
    List<String> heuristics =
        symbols.contains("=")
            ? List.of("auto", "true-distance")
            : List.of("auto", "octile", "euclidean", "chebyshev");
    checkAll(
        world,
        names.get(0),
        names.get(names.size() - 1),
        diagonals ? "moves: 8, " : "moves: 4, ",
        heuristics,
        random);
  }

  /** Nearly every cell has surroundings of its own, which are too many to be remembered. */
  @Property(seed = "1", tries = 2)
  void onALargeGridOfMixedCosts(@ForAll Random random) {
    int side = 100;
    int[] costs = random.ints((long) side * side, 1, 10).toArray();
    List<String> names =
        IntStream.range(0, costs.length)
            .mapToObj(cell -> "[" + cell % side + "," + cell / side + "]")
            .toList();
    reset(names);
    StringBuilder rows = new StringBuilder();
    for (int cell = 0; cell < costs.length; cell++) {
      rows.append(cell % side == 0 ? "\n  " : "").append(costs[cell]);
      for (int other : List.of(cell % side > 0 ? cell - 1 : -1, cell - side)) {
        if (other >= 0) {
          connect(names.get(cell), names.get(other), costs[other]);
          connect(names.get(other), names.get(cell), costs[cell]);
        }
      }
    }
    checkAll(
        "map: |" + rows + "\n",
        names.get(0),
        names.get(costs.length - 1),
        "moves: 4, ",
        List.of("auto", "true-distance"),
        random);
  }

  private void reset(List<String> names) {
    oracle.removeAllVertices(List.copyOf(oracle.vertexSet()));
    names.forEach(oracle::addVertex);
  }

  private void connect(String from, String to, double cost) {
    oracle.setEdgeWeight(oracle.addEdge(from, to), cost);
  }

  private void checkAll(
      String world, String from, String to, String moves, List<String> heuristics, Random random) {
    String scene = world + "from: " + from + "\nto: " + to;
    String options = moves + "ties: " + TIES.get(random.nextInt(TIES.size()));
    GraphPath<String, DefaultWeightedEdge> best =
        DijkstraShortestPath.findPathBetween(oracle, from, to);
    check(result("dijkstra", options, scene), best);
    heuristics.forEach(
        heuristic -> check(result("astar", options + ", heuristic: " + heuristic, scene), best));
  }

  private void check(JsonObject result, GraphPath<String, DefaultWeightedEdge> best) {
    assertThat(result.has("warnings")).isFalse();
    assertThat(text(result, "status")).isEqualTo(best == null ? "no-path" : "solved");
    if (best != null) {
      List<String> path =
          result.getAsJsonArray("path").asList().stream().map(JsonElement::toString).toList();
      assertThat(path).startsWith(best.getStartVertex()).endsWith(best.getEndVertex());
      double walked =
          IntStream.range(1, path.size())
              .mapToDouble(i -> oracle.getEdgeWeight(oracle.getEdge(path.get(i - 1), path.get(i))))
              .sum();
      assertThat(walked).isCloseTo(best.getWeight(), within(1e-6));
      assertThat(number(result, "cost")).isCloseTo(best.getWeight(), within(1e-6));
    }
  }
}
