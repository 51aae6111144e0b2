package polku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.errorOf;
import static polku.support.Scenes.map;
import static polku.support.Scenes.result;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import polku.engine.base.Location;
import polku.engine.base.Tree;
import polku.engine.catalogue.Run;
import polku.support.Scenes;
import polku.text.Json;

class FormulaTest {
  private static String scene(String formula) {
    return "algorithm: astar\noptions: {heuristic: '" + formula + "'}\n" + map("S..", "..G");
  }

  /** The node is (1, 2) and the goal (4, 6). */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          max(dx,dy) + 0.41*min(dx,dy) | 5.23
          sqrt(dx^2 + DY^2)            | 5
          10 - 4 - 3                   | 3
          24 / 4 / 2                   | 3
          -2^2 + 2*(x + y)             | 2
          abs(x − gx) × gy             | 18
          max(1, manhattan, 3)         | 7
          floor(1.5) + ceil(.5)        | 2
          euclidean - chebyshev        | 1
          """)
  void followsArithmetic(String formula, double value) {
    assertThat(Formula.parse(Tree.text("heuristic", Location.NOWHERE, formula)).at(1, 2, 4, 6))
        .isCloseTo(value, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dx +          | ends where it should have a number
          2dx           | one of + - * / at character 2, where it has “dx”
          max(dx)       | a comma and another value at character 7
          (dx           | ends where it should have “)”
          dx + sqr(dy)  | Did you mean “sqrt”?
          manhatan      | Did you mean “manhattan”?
          max(0,41*dx)  | decimal point
          dx^0.5        | whole number
          1.2.3         | not a number
          dx/dy         | no number at
          sqrt(dx - 5)  | no number at (0, 0)
          dx - 5        | gives -3 at (0, 0)
          """)
  void aFaultIsNamedWithItsPlace(String formula, String message) {
    assertThat(errorOf(scene(formula))).startsWith("scene.yaml:2: ").contains(message);
  }

  @Test
  void depthAndLengthAreLimited() {
    assertThat(errorOf(scene("(".repeat(200) + "1" + ")".repeat(200))))
        .contains("nested more than");
    assertThat(errorOf(scene("1+".repeat(300) + "1"))).contains("up to 500 characters");
  }

  /** Dijkstra from every cell gives the truth, and every pair of neighbours is tried. */
  @Property(seed = "1", tries = 60)
  void theAuditAgreesWithTheDefinitions(@ForAll Random random) {
    int across = random.nextInt(3);
    int down = random.nextInt(3);
    int cap = 1 + random.nextInt(6);
    String world = map("....", random.nextBoolean() ? "###." : ".2#.", "....") + "to: [0, 0]\n";
    double[][] truth = new double[3][4];
    boolean admissible = true;
    boolean consistent = true;
    for (int y = 0; y < 3; y++) {
      for (int x = 0; x < 4; x++) {
        char cell = world.lines().toList().get(y + 1).charAt(x + 2);
        if (cell == '#') {
          continue;
        }
        int h = Math.min(cap, across * x + down * y);
        truth[y][x] =
            result("dijkstra", "moves: 4", world + "from: [%d, %d]".formatted(x, y))
                .get("cost")
                .getAsDouble();
        admissible &= h <= truth[y][x];
        for (int[] next : new int[][] {{x - 1, y}, {x, y - 1}}) {
          char entered =
              next[0] < 0 || next[1] < 0
                  ? '#'
                  : world.lines().toList().get(next[1] + 1).charAt(next[0] + 2);
          consistent &=
              entered == '#'
                  || h - Math.min(cap, across * next[0] + down * next[1])
                      <= (entered == '2' ? 2 : 1);
        }
      }
    }
    String options =
        "options: {moves: 4, heuristic: 'min(%d, %d*dx + %d*dy)'}\n".formatted(cap, across, down);
    Run run =
        Scenes.start(Scenes.scene("algorithm: astar\nfrom: [0, 2]\n" + options + world), null);
    String verdicts = Json.write(run.inspector().audit(0));
    assertThat(verdicts)
        .contains(
            admissible ? "Admissible." : "Not admissible.",
            consistent ? "Consistent." : "Not consistent.");
    assertThat(run.warnings()).hasSize(admissible ? 0 : 1);
  }
}
