package polku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.errorOf;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.tree;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import polku.engine.base.Tree;
import polku.engine.catalogue.SceneReader;
import polku.engine.format.ScenFile;
import polku.engine.format.WorldFile;
import polku.support.SharedData;

class PublishedLengthsTest {
  /** These lines of one scenario run from tree to tree. */
  private static final Set<String> IN_TREES =
      Set.of(
          "bloodvenomfalls:113",
          "bloodvenomfalls:292",
          "bloodvenomfalls:719",
          "bloodvenomfalls:1100");

  /** Set {@code -DallRows} to check every row of the large files too. */
  @ParameterizedTest
  @CsvSource({
    "arena, 1",
    "den312d, 1",
    "den520d, 4",
    "Berlin_0_256, 5",
    "AR0011SR, 20",
    "bloodvenomfalls, 9",
    "random512-10-0, 30",
    "maze512-32-0, 120"
  })
  void bothSearchesGiveThem(String name, int sampleEvery) throws IOException {
    String file = "grid/" + name + ".map";
    WorldFile world = WorldFile.read(SharedData.read(file), file, null);
    List<Tree> queries = ScenFile.read(SharedData.read(file + ".scen"), file, world.world());
    List<String[]> published = SharedData.rows(file + ".scen");
    assertThat(queries).hasSameSizeAs(published);
    int every = System.getProperty("allRows") == null ? sampleEvery : 1;
    for (int row = 0; row < queries.size(); row += every) {
      for (String algorithm : List.of("astar", "dijkstra")) {
        Tree scene = tree("algorithm: " + algorithm).overlaid(queries.get(row).asFields());
        if (IN_TREES.contains(name + ":" + (row + 2))) {
          assertThat(errorOf(() -> SceneReader.read(scene, world))).endsWith("is on a wall.");
        } else {
          assertThat(number(result(SceneReader.read(scene, world)), "cost"))
              .as("%s, row %d", algorithm, row)
              .isCloseTo(Double.parseDouble(published.get(row)[8]), within(0.0051));
        }
      }
    }
  }
}
