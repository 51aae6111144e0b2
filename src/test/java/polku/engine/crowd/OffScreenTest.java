package polku.engine.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import polku.support.PlanChecker;
import polku.support.PlanChecker.Task;
import polku.support.Problem;
import polku.support.Scenes;

class OffScreenTest {
  private static JsonObject run(String options, List<String> rows, List<Task> tasks) {
    return result(
        "offscreen", options, Scenes.map(rows.toArray(String[]::new)) + PlanChecker.agents(tasks));
  }

  @Property(tries = 300, shrinking = ShrinkingMode.OFF)
  void nobodyOverlapsOrSwapsInViewHoweverTheCameraMoves(@ForAll Random random) {
    Problem problem = Problem.random(random, 10, 5 + random.nextInt(25), false);
    List<Task> tasks =
        problem.tasks().stream()
            .map(task -> new Task(task.from(), task.to(), 1, task.pace()))
            .toList();
    String options =
        "turns: 40, camera: %d, camera-x: %d, motion: %s"
            .formatted(
                1 + random.nextInt(9),
                random.nextInt(10),
                List.of("still", "pan", "jump").get(random.nextInt(3)));
    JsonObject result = run(options, problem.rows(), tasks);
    List<List<Point>> paths = Walks.of(result);
    JsonArray cameras = result.getAsJsonArray("cameras");
    assertThat(cameras.size())
        .isGreaterThanOrEqualTo(paths.stream().mapToInt(List::size).max().orElseThrow());
    for (int turn = 0; turn < cameras.size(); turn++) {
      int[] box =
          cameras.get(turn).getAsJsonArray().asList().stream()
              .mapToInt(JsonElement::getAsInt)
              .toArray();
      Rectangle view = new Rectangle(box[0], box[1], box[2], box[3]);
      Set<Point> seen = new HashSet<>();
      Set<List<Point>> moves = new HashSet<>();
      for (List<Point> path : paths) {
        Point here = Walks.at(path, turn);
        Point before = Walks.at(path, Math.max(0, turn - 1));
        assertThat(Walks.isFree(problem.rows(), here)).isTrue();
        assertThat(!view.contains(here) || seen.add(here))
            .as("alone on %s at %d", here, turn)
            .isTrue();
        if (view.contains(here) && view.contains(before) && !here.equals(before)) {
          assertThat(moves).doesNotContain(List.of(here, before));
          moves.add(List.of(before, here));
        }
      }
    }
  }

  @Property(tries = 60, shrinking = ShrinkingMode.OFF)
  void eachAgentThatIsPassedCostsTheDelayAndNoSearch(@ForAll Random random) {
    int delay = 1 + random.nextInt(4);
    List<Task> tasks = new ArrayList<>(List.of(Task.onGrid(0, 1, 29, 1, 1, 1)));
    for (int x = 2; x < 28; x += 2 + random.nextInt(8)) {
      tasks.add(Task.onGrid(x, 1, x, 1, 1, 1));
    }
    JsonObject result =
        run("camera: 0, delay: " + delay, Collections.nCopies(3, ".".repeat(30)), tasks);
    assertThat(number(result, "makespan")).isEqualTo(29 + delay * (tasks.size() - 1));
    assertThat(number(result, "replans")).isZero();
  }

  @Property(tries = 100, shrinking = ShrinkingMode.OFF)
  void aGateThatIsFullOfGuardsStaysShut(@ForAll Random random) {
    int top = random.nextInt(5);
    int width = 1 + random.nextInt(4);
    List<String> rows = new ArrayList<>();
    List<Task> tasks =
        new ArrayList<>(List.of(Task.onGrid(0, random.nextInt(8), 10, random.nextInt(8), 1, 1)));
    for (int y = 0; y < 8; y++) {
      boolean isGate = y >= top && y < top + width;
      rows.add(isGate ? "..........." : ".....#.....");
      if (isGate) {
        tasks.add(Task.onGrid(5, y, 5, y, 1, 1));
      }
    }
    String options = "turns: 60, camera: " + random.nextInt(4) + ", motion: jump";
    assertThat(Walks.of(run(options, rows, tasks)).get(0)).allMatch(cell -> cell.x < 5);
    tasks.remove(1);
    assertThat(text(run("camera: 0", rows, tasks), "status")).isEqualTo("solved");
  }

  @Test
  void thoseWhoShareACellAsTheCameraComesArePutApart() {
    List<Task> tasks = new ArrayList<>();
    for (int y = 0; y < 8; y += 2) {
      tasks.addAll(
          List.of(
              Task.onGrid(0, y, 11, y, 1, 1),
              Task.onGrid(6, y, 6, y, 1, 1),
              Task.onGrid(7, y, 7, y, 1, 1)));
    }
    double relocations = 0;
    for (int delay = 0; delay < 12; delay++) {
      relocations +=
          number(
              run(
                  "camera: 5, motion: jump, delay: " + delay,
                  Collections.nCopies(8, ".".repeat(12)),
                  tasks),
              "relocations");
    }
    assertThat(relocations).isPositive();
  }
}
