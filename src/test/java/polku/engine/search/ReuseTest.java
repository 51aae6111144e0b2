package polku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.map;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonObject;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import polku.support.Scenes;

/** Work that is kept from one search for the next, and what an edit does to it. */
class ReuseTest {
  private static final String TUNNEL =
      map("...#######...", "..S.......G..", "...#######...", ".............");

  @Test
  void aCacheAnswersFromAPartOfAnEarlierPathWithoutSearching() {
    JsonObject earlierAlone =
        result("astar", "moves: 4", TUNNEL.replaceAll("[SG]", ".") + "from: [0, 0]\nto: [12, 2]");
    JsonObject cached =
        result("path-cache", "moves: 4", TUNNEL + "earlier: [{from: [0, 0], to: [12, 2]}]");
    assertThat(number(cached, "hits")).isEqualTo(1);
    assertThat(number(cached, "cost")).isEqualTo(8);
    assertThat(number(cached, "expanded")).isEqualTo(number(earlierAlone, "expanded"));
  }

  @ParameterizedTest
  @CsvSource({"'wall: [8, 1]', 1, 14", "'wall: [5, 3]', 2, 8"})
  void anEditDropsOnlyTheKeptPathsThatItSpoils(String edit, int hits, int cost) {
    JsonObject result =
        result(
            "path-cache",
            "moves: 4",
            TUNNEL + "earlier: [{from: [0, 0], to: [12, 2]}]\nedits: [{turn: 1, " + edit + "}]");
    assertThat(number(result, "hits")).isEqualTo(hits);
    assertThat(number(result, "cost")).isEqualTo(cost);
  }

  @ParameterizedTest
  @CsvSource({"keep, 17, true", "rebuild, 11, false"})
  void staleBoxesMissADoorThatOpensAndSaySo(String boxes, int cost, boolean warns) {
    JsonObject result =
        result(
            "goal-bounding",
            "moves: 4, boxes: " + boxes,
            map("..........", ".....#....", ".....#....", ".....#....", "S....#...G")
                + "edits: [{turn: 1, clear: [5, 4]}]");
    assertThat(number(result, "cost")).isEqualTo(cost);
    assertThat(result.has("warnings")).isEqualTo(warns);
  }

  @Test
  void goalBoundingRefusesAMapPastItsLimit() {
    String rows = map(Collections.nCopies(110, ".".repeat(110)).toArray(String[]::new));
    assertThat(Scenes.errorOf("algorithm: goal-bounding\nfrom: [0, 0]\nto: [9, 9]\n" + rows))
        .contains("12100", "12000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lpa", "dstar", "dstar-lite"})
  void aChangeThatDoesNotMatterCostsNextToNothing(String algorithm) {
    JsonObject result =
        result(
            algorithm,
            "moves: 4, departs: 1",
            map("S...#....", "....#....", "........G", "#########", ".........")
                + "edits: [{turn: 1, wall: [4, 4]}]");
    assertThat(text(result, "status")).isEqualTo("solved");
    assertThat(number(result.getAsJsonArray("searches").get(1).getAsJsonObject(), "expanded"))
        .isZero();
  }
}
