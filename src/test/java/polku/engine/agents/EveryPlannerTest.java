package polku.engine.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.map;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import polku.engine.catalogue.Catalogue;
import polku.engine.scene.Algorithm;
import polku.support.PlanChecker;
import polku.support.PlanChecker.Task;
import polku.support.SharedData;

/** What holds for every algorithm for many agents, present and future. */
class EveryPlannerTest {
  static Stream<String> planners() {
    return Catalogue.all().stream().filter(Algorithm::manyAgents).map(Algorithm::id);
  }

  private static JsonObject checked(
      String algorithm, String options, List<String> rows, List<Task> tasks) {
    JsonObject result =
        result(algorithm, options, map(rows.toArray(String[]::new)) + PlanChecker.agents(tasks));
    PlanChecker.check(PlanChecker.grid(rows), tasks, result);
    return result;
  }

  @ParameterizedTest
  @MethodSource("planners")
  void aSwapInADeadEndEndsPromptly(String algorithm) {
    JsonObject result =
        checked(
            algorithm,
            "",
            List.of("......"),
            List.of(Task.onGrid(0, 0, 5, 0, 1, 1), Task.onGrid(5, 0, 0, 0, 1, 1)));
    assertThat(text(result, "status")).isIn("partial", "no-path");
    assertThat(number(result, "expanded")).isLessThan(1000);
  }

  @ParameterizedTest
  @MethodSource("planners")
  void aGoalOnAnothersLaterRouteCausesNoCollision(String algorithm) {
    List<String> rows = List.of("###.###", ".......", ".......");
    Task parks = Task.onGrid(3, 0, 3, 1, 1, 1);
    Task passes = Task.onGrid(0, 1, 6, 1, 1, 1);
    for (List<Task> order : List.of(List.of(parks, passes), List.of(passes, parks))) {
      JsonObject result = checked(algorithm, "", rows, order);
      assertThat(text(result, "status")).isEqualTo("solved");
      assertThat(number(result, "conflicts")).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("planners")
  void aWalledInGoalIsProvedUnreachable(String algorithm) {
    JsonObject result =
        checked(
            algorithm,
            "",
            List.of("...#.", "...##"),
            List.of(Task.onGrid(0, 0, 4, 0, 1, 1), Task.onGrid(0, 1, 2, 1, 1, 1)));
    assertThat(text(result, "status")).isEqualTo("no-path");
    assertThat(text(result, "message")).contains("A has no route to (4, 0)");
    assertThat(number(result, "arrived")).isEqualTo(1);
  }

  @Property(seed = "1", tries = 300)
  void randomGridsWithLargeSlowAndIdleAgents(@ForAll Random random) {
    List<String> rows =
        Stream.generate(
                () ->
                    random
                        .ints(8, 0, 7)
                        .mapToObj(roll -> roll == 0 ? "#" : ".")
                        .collect(Collectors.joining()))
            .limit(7)
            .toList();
    List<Task> tasks = new ArrayList<>();
    Set<String> starts = new HashSet<>();
    Set<String> goals = new HashSet<>();
    for (int wanted = 1 + random.nextInt(7); tasks.size() < wanted; ) {
      int size = random.nextInt(5) == 0 ? 2 : 1;
      int[] from = {random.nextInt(9 - size), random.nextInt(8 - size)};
      int[] to =
          random.nextInt(6) == 0
              ? from
              : new int[] {random.nextInt(9 - size), random.nextInt(8 - size)};
      Set<String> start = freeSquare(rows, from, size, starts);
      Set<String> goal = freeSquare(rows, to, size, goals);
      if (start.size() == size * size && goal.size() == size * size) {
        starts.addAll(start);
        goals.addAll(goal);
        tasks.add(
            Task.onGrid(
                from[0],
                from[1],
                to[0],
                to[1],
                size,
                random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1));
      }
    }
    String budget = random.nextInt(5) == 0 ? "budget: " + (1 + random.nextInt(80)) : "";
    planners().forEach(algorithm -> checked(algorithm, budget, rows, tasks));
    for (String swaps : List.of("check-edge", "two-turns")) {
      JsonObject result = checked("ca", "swaps: " + swaps, rows, tasks);
      if (!result.has("message")) {
        assertThat(
                number(result, "conflicts") == 0
                    || tasks.stream().anyMatch(task -> task.from().equals(task.to())))
            .isTrue();
      }
    }
  }

  private static Set<String> freeSquare(
      List<String> rows, int[] corner, int size, Set<String> taken) {
    Set<String> free = new HashSet<>();
    for (int i = 0; i < size * size; i++) {
      int x = corner[0] + i % size;
      int y = corner[1] + i / size;
      if (rows.get(y).charAt(x) == '.' && !taken.contains(x + "," + y)) {
        free.add(x + "," + y);
      }
    }
    return free;
  }

  @Property(seed = "1", tries = 200)
  void randomDirectedGraphs(@ForAll Random random) {
    List<String> names = IntStream.range(0, 9).mapToObj(node -> "\"n" + node + "\"").toList();
    Map<String, Integer> edges = new TreeMap<>();
    while (edges.size() < 24) {
      int from = random.nextInt(9);
      edges.put(
          names.get(from) + ", " + names.get((from + 1 + random.nextInt(8)) % 9),
          random.nextInt(6));
    }
    List<String> goals = new ArrayList<>(names);
    Collections.shuffle(goals, random);
    List<Task> tasks =
        IntStream.range(0, 4)
            .mapToObj(
                agent -> new Task(names.get(agent), goals.get(agent), 1, 1 + random.nextInt(2)))
            .toList();
    List<String> written =
        edges.entrySet().stream()
            .map(edge -> "[" + edge.getKey() + ", " + edge.getValue() + "]")
            .toList();
    String scene =
        "graph: {directed: true, nodes: %s, edges: %s}\n".formatted(names, written)
            + PlanChecker.agents(tasks);
    planners()
        .forEach(
            algorithm ->
                PlanChecker.check(
                    (from, to) -> edges.containsKey(from + ", " + to),
                    tasks,
                    result(algorithm, "", scene)));
  }

  @ParameterizedTest
  @CsvSource({"ca, 100", "bcp, 90"})
  void solvesMostBenchmarkInstancesAndNoneBelowItsOptimum(String algorithm, int atLeast)
      throws IOException {
    List<String[]> instances = SharedData.rows("mapf/optimal-soc.tsv");
    int solved = 0;
    for (String[] instance : instances) {
      List<String> rows =
          SharedData.read("mapf/" + instance[0]).replace('T', '#').lines().skip(4).toList();
      List<Task> tasks = new ArrayList<>();
      for (String[] row :
          SharedData.rows("mapf/" + instance[1]).subList(0, Integer.parseInt(instance[2]))) {
        int[] ends = Stream.of(row).skip(4).limit(4).mapToInt(Integer::parseInt).toArray();
        tasks.add(Task.onGrid(ends[0], ends[1], ends[2], ends[3], 1, 1));
      }
      solved += isSolvedNoCheaperThan(checked(algorithm, "", rows, tasks), instance[3]) ? 1 : 0;
    }
    System.out.printf(
        "%s solves %d of %d benchmark instances%n", algorithm, solved, instances.size());
    assertThat(instances).hasSize(115);
    assertThat(solved).isGreaterThanOrEqualTo(atLeast);
  }

  @ParameterizedTest
  @MethodSource("planners")
  void courseInstancesCostNoLessThanTheirPublishedOptimum(String algorithm) throws IOException {
    int solved = 0;
    for (String[] instance : SharedData.rows("mapf/course-8x8/min-sum-of-cost.tsv")) {
      List<String> lines = SharedData.read("mapf/course-8x8/" + instance[0]).lines().toList();
      List<String> rows = lines.subList(1, 9).stream().map(row -> row.replace(" ", "")).toList();
      List<Task> tasks = new ArrayList<>();
      for (String line : lines.subList(10, 10 + Integer.parseInt(instance[1]))) {
        int[] rowFirst = Stream.of(line.trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        tasks.add(Task.onGrid(rowFirst[1], rowFirst[0], rowFirst[3], rowFirst[2], 1, 1));
      }
      solved += isSolvedNoCheaperThan(checked(algorithm, "", rows, tasks), instance[2]) ? 1 : 0;
    }
    assertThat(solved).isPositive();
  }

  private static boolean isSolvedNoCheaperThan(JsonObject result, String optimum) {
    if (result.has("sumOfCosts")) {
      assertThat(number(result, "sumOfCosts")).isGreaterThanOrEqualTo(Integer.parseInt(optimum));
    }
    return result.has("sumOfCosts");
  }
}
