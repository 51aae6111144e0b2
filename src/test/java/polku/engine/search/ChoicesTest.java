package polku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.captions;
import static polku.support.Scenes.errorOf;
import static polku.support.Scenes.map;
import static polku.support.Scenes.names;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChoicesTest {
  /** M, Z and B are opened in that order, all with f = 4, and none leads on. */
  private static final String TIE =
      """
      graph:
        directed: true
        edges: [S M 2, S Z 3, S B 1, S G 9]
        h: {S: 4, M: 2, Z: 1, B: 3, G: 0}
      from: S
      to: G
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ties: high-g                         | S Z M B G
      ties: low-g                          | S B M Z G
      ties: first-in                       | S M Z B G
      ties: last-in                        | S B Z M G
      ties: name                           | S B M Z G
      ties: first-in, neighbours: reversed | S B Z M G
      ties: last-in, neighbours: name      | S Z M B G
      """)
  void tiesFollowTheRule(String options, String order) {
    assertThat(names(result("astar", options, TIE), "order")).isEqualTo(order);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ties: random", "ties: first-in, neighbours: random"})
  void randomChoicesDependOnTheSeedAlone(String options) {
    IntFunction<String> order =
        seed -> names(result("astar", options, TIE + "seed: " + seed), "order");
    assertThat(order.apply(7)).isEqualTo(order.apply(7));
    assertThat(IntStream.range(0, 60).mapToObj(order).distinct()).hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"high-g", "low-g", "first-in", "last-in", "name", "random", "first-visit"})
  void theGoalWinsATie(String rule) {
    assertThat(
            names(
                result(
                    "dijkstra", "ties: " + rule, "graph: {edges: [S A, S G, S Z]}\nfrom: S\nto: G"),
                "order"))
        .isEqualTo("S G");
  }

  /** If equal sums of √2 differed in their last bits, the search would stray off its line. */
  @Test
  void sumsOfDiagonalsThatAreEqualOnPaperTie() {
    String[] rows = Collections.nCopies(120, ".".repeat(300)).toArray(String[]::new);
    JsonObject result = result("astar", "ties: high-g", map(rows) + "from: [0, 0]\nto: [299, 119]");
    assertThat(number(result, "expanded")).isEqualTo(300);
    assertThat(number(result, "cost")).isCloseTo(180 + 119 * Math.sqrt(2), within(1e-6));
  }

  @Test
  void sumsOfDecimalsThatAreEqualOnPaperTie() {
    JsonObject result =
        result(
            "dijkstra",
            "",
            "graph: {edges: [S A 0.1, A G 0.2, S B 0.15, B G 0.15]}\nfrom: S\nto: G");
    assertThat(names(result, "path")).isEqualTo("S A G");
    assertThat(text(result, "cost")).isEqualTo("0.3");
  }

  @Test
  void aSceneCanScriptAnyChoiceThatIsAllowedAndNoOther() {
    String scripted = "algorithm: astar\nchoices: {expand: [S, M]}\n" + TIE;
    assertThat(names(result(scripted), "order")).isEqualTo("S M Z B G");
    assertThat(captions(scripted))
        .anyMatch(
            caption -> caption.startsWith("M shares") && caption.endsWith("the scene chooses it."));
    assertThat(errorOf(scripted.replace("S, M]", "S, G]")))
        .isEqualTo(
            "scene.yaml:2: Expansion 2 cannot be G. The nodes that the algorithm may expand next are M, Z and B.");
  }
}
