package polku.engine.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static polku.support.Scenes.result;
import static polku.support.Scenes.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import polku.engine.timeline.Timeline;
import polku.support.Scenes;

class CrowdTest {
  private static final double RADIUS = 0.3;
  private static final String HALL =
      """
      algorithm: crowd
      options: {count: 50, oncoming: 50, radius: 0.3}
      mesh: {outline: [[0, 0], [44, 0], [44, 12], [0, 12]], holes: [%s]}
      from: [7, 0, 6]
      to: [37, 0, 6]
      seed: %d
      """;
  private static final String PILLAR = "[[21, 5], [23, 5], [23, 7], [21, 7]]";

  /** Every turn's places, as they are drawn. */
  private static List<List<Point2D>> turnsOf(String scene) {
    Timeline timeline = Scenes.timeline(scene);
    List<List<Point2D>> turns = new ArrayList<>();
    for (int step = 0; step < timeline.steps(); step++) {
      if (timeline.describe(step).line().matches("crowd.(plan|move)")) {
        turns.add(bodiesIn(Scenes.json(timeline.frame(step))));
      }
    }
    return turns;
  }

  private static List<Point2D> bodiesIn(JsonObject frame) {
    List<Point2D> bodies = new ArrayList<>();
    for (JsonElement layer : frame.getAsJsonArray("layers")) {
      JsonArray values = layer.getAsJsonObject().getAsJsonArray("values");
      for (int row = 0;
          text(layer.getAsJsonObject(), "id").equals("bodies") && row < values.size();
          row += 6) {
        bodies.add(
            new Point2D.Double(values.get(row).getAsDouble(), values.get(row + 2).getAsDouble()));
      }
    }
    return bodies;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void twoStreamsOfFiftyPassInAHall(int seed) {
    boolean hasPillar = seed % 2 == 1;
    String scene = HALL.formatted(hasPillar ? PILLAR : "", seed);
    assertThat(text(result(scene), "status")).isEqualTo("solved");
    List<List<Point2D>> turns = turnsOf(scene);
    double closest = Double.POSITIVE_INFINITY;
    for (List<Point2D> bodies : turns) {
      assertThat(bodies)
          .hasSize(100)
          .allMatch(new Rectangle2D.Double(0.28, 0.28, 43.44, 11.44)::contains)
          .noneMatch(
              body -> hasPillar && new Rectangle2D.Double(20.8, 4.8, 2.4, 2.4).contains(body));
      for (int one = 0; one < 100; one++) {
        for (int other = 0; other < one; other++) {
          closest = Math.min(closest, bodies.get(one).distance(bodies.get(other)));
        }
      }
    }
    assertThat(closest).isBetween(1.95 * RADIUS, 2.5 * RADIUS);
    for (int agent = 0; agent < 100; agent++) {
      double across =
          turns.get(turns.size() - 1).get(agent).getX() - turns.get(0).get(agent).getX();
      assertThat(across).isCloseTo(agent < 50 ? 30 : -30, within(2.0));
    }
  }

  @Test
  void aCrowdThatIsTooWideForTheDoorSaysSo() {
    JsonObject result = result(HALL.formatted("[[21, 0.4], [23, 0.4], [23, 11.6], [21, 11.6]]", 0));
    assertThat(text(result, "status")).isEqualTo("no-path");
    assertThat(text(result, "message")).contains("no way that is wide enough");
  }
}
