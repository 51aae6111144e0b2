package polku.engine.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.GridOracle.cells;
import static polku.support.Scenes.captions;
import static polku.support.Scenes.json;
import static polku.support.Scenes.map;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;
import static polku.support.Scenes.timeline;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import polku.engine.catalogue.Figure;
import polku.engine.timeline.Step;
import polku.engine.timeline.Timeline;
import polku.lesson.Blocks;
import polku.lesson.Course;
import polku.lesson.CourseReader;
import polku.text.Json;

/**
 * The situations that Laaksonen (2007) describes, on the lessons' own figures. A lesson checks the
 * numbers that it quotes; these check what the thesis says must happen.
 */
class ThesisSituationsTest {
  @Test
  void anAgentWithNoRouteLeavesTheOthersAlone() {
    JsonObject result = result("whca", "", map("A.#.a", "B.#..", "b.#.."));
    assertThat(result.get("paths").toString()).isEqualTo("[[[0,0]],[[0,1],[0,2]]]");
  }

  private static final Course COURSE = CourseReader.builtIn();
  private static final List<Integer> CORRIDOR = List.of(1, 1);

  private static Figure figure(String id) {
    return COURSE.lessons().stream()
        .flatMap(lesson -> lesson.blocks().stream())
        .filter(block -> block instanceof Blocks.Scene && block.id().equals(id))
        .map(block -> ((Blocks.Scene) block).figure())
        .findFirst()
        .orElseThrow();
  }

  private static JsonObject run(String id, int variant) {
    return result(figure(id).runs().get(variant).scene());
  }

  private static JsonObject run(String id, String algorithm, String options) {
    JsonObject scene = json(figure(id).scene().toData());
    scene.addProperty("algorithm", algorithm);
    scene.add("options", JsonParser.parseString("{" + options + "}"));
    return result(scene.toString());
  }

  private static List<List<Integer>> path(JsonObject result, int agent) {
    return cells(result.getAsJsonArray("paths").get(agent));
  }

  private static int arrival(JsonObject result, int agent) {
    return path(result, agent).size() - 1;
  }

  /** The corridor takes 6 moves, and the way round 14. A that turns back at B walks 3 + 15. */
  @ParameterizedTest
  @CsvSource({
    "lra, 18, false",
    "path-cost, 18, false",
    "time-sliced, 18, false",
    "avoid-all, 14, false",
    "predict-moving, 14, false",
    "path-lock, 14, false",
    "bcp, 14, false",
    "ca, 6, true",
    "hca, 6, true",
    "whca, 6, true",
    "cpra, 6, true",
    "joint-astar, 6, true",
    "cbs, 6, true"
  })
  void theBlockedCorridor(String algorithm, int turns, boolean blockerMakesWay) {
    JsonObject result = run("blocked-corridor", algorithm, "");
    assertThat(arrival(result, 0)).isEqualTo(turns);
    assertThat(path(result, 1)).endsWith(CORRIDOR);
    assertThat(path(result, 1).size() > 1).isEqualTo(blockerMakesWay);
  }

  @ParameterizedTest
  @CsvSource({"wait, 'Deadlock.*B stands in the way of A'", "give-up, A gave up"})
  void ignoringTheOthersGetsStuckBehindTheBlocker(String blocked, String reason) {
    JsonObject result = run("blocked-corridor", "ignore-others", "blocked: " + blocked);
    assertThat(path(result, 0)).endsWith(List.of(1, 2));
    assertThat(text(result, "message")).containsPattern(reason);
  }

  @Test
  void theLowerPriorityRepairsAndTheHigherKeepsItsPath() {
    JsonObject result = result("lra", "", map(".......", "bA...Ba", "......."));
    assertThat(path(result, 0)).hasSize(6).allMatch(cell -> cell.get(1) == 1);
    assertThat(path(result, 1)).anyMatch(cell -> cell.get(1) != 1);
  }

  @Test
  void aMomentsBlockSendsAnAgentRoundTheHouseUnlessItKeepsSearching() {
    JsonObject once = run("round-the-house", 0);
    JsonObject often = run("round-the-house", 1);
    assertThat(path(once, 0)).contains(List.of(4, 0));
    assertThat(path(often, 0)).allMatch(cell -> cell.get(1) == 4);
    assertThat(number(often, "expanded")).isGreaterThan(number(once, "expanded"));
  }

  @Test
  void avoidingEveryoneSwervesRoundSomeoneWhoHasLeft() {
    List<Integer> gate = List.of(5, 3);
    JsonObject result = run("ghost", 0);
    assertThat(path(result, 1).lastIndexOf(gate)).isZero();
    assertThat(path(result, 0)).doesNotContain(gate);
    assertThat(path(run("ghost", "lra", ""), 0)).contains(gate);
  }

  @Test
  void aFailedSearchExpandsAllThatItCanReach() {
    int cellsOfTheRoom = 9 * 7;
    assertThat(captions(Json.write(figure("flood").scene().toData())))
        .filteredOn(caption -> caption.contains("open list is empty"))
        .first()
        .asString()
        .contains(String.valueOf(cellsOfTheRoom));
  }

  @Test
  void predictionAvoidsWhoeverKeepsStraightOnButNotOneWhoTurns() {
    String crossing =
        map(".......", ".......", ".......", "A.....a", ".......")
            + "agents: [A, {from: [3, 0], path: [[3, 1], [3, 2], [3, 3], [3, 4]]}]";
    assertThat(number(result("ignore-others", "", crossing), "bumps")).isPositive();
    assertThat(number(result("predict-moving", "", crossing), "bumps")).isZero();
    assertThat(number(run("forecast", 0), "bumps")).isPositive();
  }

  @Test
  void agitationBreaksALivelock() {
    assertThat(text(run("agitation", 0), "message"))
        .contains("Livelock: C has only gone back and forth");
    assertThat(text(run("agitation", 1), "status")).isEqualTo("solved");
  }

  @Test
  void anEnemyMakesTheTripLonger() {
    int alone = 12;
    assertThat(arrival(run("hostile", 0), 0)).isGreaterThan(alone);
  }

  @Test
  void lockingDependsOnTheOrderAndShortLocksOrTollsEaseIt() {
    JsonObject aFirst = run("lock-a-first", 0);
    assertThat(path(aFirst, 1)).doesNotContainAnyElementsOf(path(aFirst, 0));
    List<Integer> start = List.of(1, 2);
    assertThat(path(run("lock-b-first", 0), 1).get(1)).isEqualTo(start);
    assertThat(path(run("lock-b-first", "path-lock", "lock: 1"), 1).get(1)).isNotEqualTo(start);
    assertThat(path(run("lock-b-first", "path-cost", ""), 1).get(1)).isNotEqualTo(start);
  }

  @Test
  void tollsSpreadTheTraffic() {
    JsonObject result = run("tolls", 1);
    assertThat(path(result, 1)).contains(List.of(5, 0)).doesNotHaveDuplicates();
    assertThat(path(result, 0)).allMatch(cell -> cell.get(1) == 2);
  }

  @Test
  void aPushedAgentClearsTheShortestPathAndDoesNotReturn() {
    JsonObject always = run("push", 0);
    assertThat(arrival(always, 0)).isEqualTo(6);
    assertThat(path(always, 1)).last().isNotIn(path(always, 0));
    assertThat(text(always, "message")).contains("does not go back");
  }

  @Test
  void theLastResortPushesOnlyWhenThereIsNoOtherWay() {
    assertThat(path(run("push", 1), 1)).containsExactly(CORRIDOR);
    assertThat(path(run("chain", "push-aside", "push: last-resort"), 0)).endsWith(List.of(7, 3));
  }

  @Test
  void pushingSetsOffAChain() {
    JsonObject result = run("chain", 0);
    assertThat(List.of(1, 2, 3))
        .map(agent -> path(result, agent).get(arrival(result, agent)))
        .containsExactly(List.of(5, 2), List.of(5, 1), List.of(5, 0));
  }

  @Test
  void withTrueDistancesFigure6TakesOneExpansionForEachCellOfThePath() {
    Timeline timeline = timeline(Json.write(figure("resuming").scene().toData()));
    Map<String, List<Integer>> expanded = new TreeMap<>();
    for (int step = 0; step < timeline.steps(); step++) {
      Step told = timeline.describe(step);
      if (told.line().endsWith(".pop")) {
        expanded.computeIfAbsent(told.line(), line -> new ArrayList<>()).add(told.places().get(0));
      }
    }
    assertThat(expanded.remove("reverse.pop")).doesNotHaveDuplicates();
    assertThat(expanded.values())
        .singleElement()
        .satisfies(forwards -> assertThat(forwards).hasSize(16));
  }

  @Test
  void onlyWithAWindowDoesAnAgentStepOffItsGoalAndReturn() {
    List<Integer> goal = List.of(4, 1);
    assertThat(text(run("stepping-off", 0), "status")).isEqualTo("partial");
    assertThat(path(run("stepping-off", 1), 0)).containsSubsequence(goal, List.of(4, 0), goal);
  }

  @Test
  void staggeringPassesThePriorityRound() {
    assertThat(text(run("stagger", 0), "status")).isEqualTo("partial");
    JsonObject staggered = run("stagger", 1);
    assertThat(text(staggered, "status")).isEqualTo("solved");
    assertThat(path(staggered, 0)).containsSubsequence(List.of(6, 1), List.of(5, 1));
  }

  @ParameterizedTest
  @CsvSource({"8, 5, false", "8, 6, true", "16, 6, false", "16, 20, true"})
  void aCorridorTooLongForTheWindowIsALivelock(int window, int length, boolean locks) {
    String wall = "#".repeat(length);
    String rooms =
        map("b.." + wall + "..a", "A.." + ".".repeat(length) + "..B", "..." + wall + "...");
    JsonObject result = result("whca", "stagger: true, window: " + window, rooms);
    assertThat(String.valueOf(text(result, "message")).contains("Livelock")).isEqualTo(locks);
    assertThat(result.has("sumOfCosts")).isEqualTo(!locks);
  }

  @Test
  void abstractionStartsSoonerInLessMemoryAndPartialRefinementPaysLater() {
    JsonObject plain = run("cpra", "whca", "window: 8");
    JsonObject coarse = run("cpra", "whca", "window: 8, level: 2");
    JsonObject refined = run("cpra", 0);
    for (JsonObject other : List.of(coarse, refined)) {
      assertThat(number(other, "expandedBeforeMoving"))
          .isLessThan(number(plain, "expandedBeforeMoving"));
      assertThat(number(other, "peakNodes")).isLessThan(number(plain, "peakNodes"));
      assertThat(number(other, "sumOfCosts")).isLessThan(1.05 * number(plain, "sumOfCosts"));
    }
    assertThat(number(refined, "expanded")).isGreaterThan(number(plain, "expanded"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"first-in", "round-robin"})
  void noFrameGoesOverItsSliceAndPausingWastesNothing(String queue) {
    String options = "slice: 8, queue: " + queue;
    for (int frames = 1; frames <= 6; frames++) {
      assertThat(number(run("slices", "time-sliced", options + ", turns: " + frames), "expanded"))
          .isLessThanOrEqualTo(8 * frames);
    }
    assertThat(number(run("slices", "time-sliced", options), "expanded"))
        .isEqualTo(number(run("slices", "ignore-others", ""), "expanded"));
  }
}
