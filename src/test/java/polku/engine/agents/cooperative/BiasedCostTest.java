package polku.engine.agents.cooperative;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.errorOf;
import static polku.support.Scenes.json;
import static polku.support.Scenes.map;
import static polku.support.Scenes.names;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;
import static polku.support.Scenes.timeline;
import static polku.support.Scenes.tree;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import polku.engine.timeline.Moment;
import polku.engine.timeline.Timeline;
import polku.support.Textbook;

class BiasedCostTest {
  private static final String ROOM =
      map(".........", ".........", "bA.....Ba", ".........", ".........");
  private static final String RING =
      map("#.....#", "#.###.#", "..###..", "#.###.#", "#.....#")
          + "agents: [{from: [0, 2], to: [6, 2]}, {from: [6, 2], to: [0, 2]}]";
  private static final String RESTING = map("#.....###", "#.###.###", "A..b....a", "###B#####");
  private static final String DOORS =
      map(
          "....#...aB",
          "....#..D..",
          ".......c..",
          "..E.#.....",
          "d.C.#.....",
          "b........e",
          "..A.#.....");

  private static int moves(JsonObject result, String field, int agent) {
    return result.getAsJsonArray(field).get(agent).getAsJsonArray().size() - 1;
  }

  /** For each agent that has any, its added cost by place at the end of an iteration. */
  private static Map<Integer, Map<Integer, Double>> heat(String yaml, int iteration) {
    Timeline timeline = timeline("algorithm: bcp\n" + yaml);
    Map<Integer, Map<Integer, Double>> heat = new TreeMap<>();
    for (JsonElement each :
        json(timeline.frame(Moment.find(tree("iteration: " + iteration), timeline).step()))
            .getAsJsonArray("layers")) {
      JsonObject layer = each.getAsJsonObject();
      List<JsonElement> values = layer.getAsJsonArray("values").asList();
      for (int row = 0; text(layer, "kind").equals("field") && row < values.size(); row += 2) {
        heat.computeIfAbsent(layer.get("agent").getAsInt(), agent -> new TreeMap<>())
            .put(values.get(row).getAsInt(), values.get(row + 1).getAsDouble());
      }
    }
    return heat;
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "dijkstra"})
  void theLowerPriorityGoesRoundWithEitherSearch(String search) {
    JsonObject result = result("bcp", "search: " + search, ROOM);
    assertThat(text(result, "collisionsByIteration")).isEqualTo("[1,0]");
    assertThat(List.of(moves(result, "paths", 0), moves(result, "paths", 1))).containsExactly(7, 9);
    assertThat(
            timeline("algorithm: bcp\noptions: {search: " + search + "}\n" + ROOM)
                .describe(2)
                .line())
        .isEqualTo(search + ".start");
  }

  @Test
  void theBiasIsABellCurveThatAccumulatesAndGrowsWithTheCrowd() {
    Map<Integer, Map<Integer, Double>> heat = heat("options: {spread: 1}\n" + Textbook.JUNCTION, 2);
    assertThat(heat).containsOnlyKeys(1);
    for (int distance = 0; distance <= 2; distance++) {
      assertThat(heat.get(1).get(12 + distance))
          .isCloseTo(2 * 3 * Math.exp(-distance * distance / 2.0), within(0.011));
    }
    String three =
        map("#.#", "...", "#.#")
            + "agents: [{from: [1, 0], to: [1, 2]}, {from: [0, 1], to: [2, 1]}, {from: [2, 1], to: [0, 1]}]";
    assertThat(heat(three, 1).get(2).get(4)).isEqualTo(6);
  }

  @Test
  void itsPlanForAJunctionAlwaysKeepsAConflictWhereCooperativeAStarHasNone() {
    JsonObject result = result("bcp", "", Textbook.JUNCTION);
    assertThat(names(result, "collisionsByIteration")).isEqualTo("1 ".repeat(50).trim());
    assertThat(List.of(text(result, "status"), text(result, "conflicts"), text(result, "bumps")))
        .containsExactly("solved", "1", "1");
    assertThat(number(result("ca", "", Textbook.JUNCTION), "conflicts")).isZero();
  }

  @Test
  void aSymmetricPairMirrorsItselfIfBothYield() {
    assertThat(number(result("bcp", "yield: all", RING), "conflicts")).isEqualTo(1);
    assertThat(number(result("bcp", "", RING), "conflicts")).isZero();
  }

  @Test
  void aMoverYieldsToARestingAgentExceptUnderStrictPriority() {
    assertThat(moves(result("bcp", "", RESTING), "paths", 0)).isEqualTo(12);
    JsonObject strict = result("bcp", "yield: strict", RESTING);
    assertThat(moves(strict, "plans", 0)).isEqualTo(8);
    assertThat(text(strict, "status")).isEqualTo("partial");
  }

  @Test
  void theBestIterationIsKeptWhenTheCountRises() {
    JsonObject result = result("bcp", "iterations: 3", DOORS);
    List<Integer> counts =
        result.getAsJsonArray("collisionsByIteration").asList().stream()
            .map(JsonElement::getAsInt)
            .toList();
    assertThat(counts.get(2)).isGreaterThan(counts.get(1));
    assertThat(result.get("conflicts").getAsInt()).isEqualTo(Collections.min(counts));
  }

  @Test
  void aWindowHidesLaterCollisions() {
    assertThat(text(result("bcp", "window: 2", ROOM), "collisionsByIteration")).isEqualTo("[0]");
    assertThat(number(result("bcp", "window: 2", ROOM), "conflicts")).isEqualTo(1);
    assertThat(text(result("bcp", "window: 3", ROOM), "collisionsByIteration")).isEqualTo("[1,0]");
  }

  @Test
  void aSpentBudgetLeavesEveryoneAPathAndIsReported() {
    JsonObject result = result("bcp", "budget: 20", Textbook.JUNCTION);
    assertThat(text(result, "status")).isEqualTo("solved");
    assertThat(text(result, "warnings")).contains("The budget of 20 expansions ran out.");
  }

  @Test
  void aSceneCanChooseWhoYields() {
    assertThat(moves(result("bcp", "", ROOM + "choices: {yield: [A]}"), "paths", 0)).isEqualTo(9);
    assertThat(errorOf("algorithm: bcp\nchoices: {yield: [C]}\n" + ROOM))
        .isEqualTo(
            "scene.yaml:2: In collision 1, “C” cannot yield: the collision is between A and B.");
  }
}
