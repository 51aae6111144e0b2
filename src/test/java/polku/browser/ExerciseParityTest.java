package polku.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import polku.engine.base.Data;
import polku.engine.base.Tree;
import polku.lesson.CourseReader;
import polku.support.Learner;
import polku.text.Json;

/** A hand-in can be graded anywhere only if the JVM and the browser agree on every word. */
class ExerciseParityTest extends BrowserTest {
  private static final String IN_BROWSER =
      """
      async ([definition, seed, moves]) => {
        const exercises = (await import("/engine/engine.js")).engine.exercises();
        const instance = exercises.deal(JSON.parse(definition), seed);
        return JSON.stringify({ instance, report: exercises.grade(instance, JSON.parse(moves)) });
      }""";

  @Test
  void everyBuiltInExerciseIsDealtAndGradedTheSame() {
    Page page = enginePage();
    CourseReader.builtIn().lessons().stream()
        .flatMap(lesson -> lesson.exercises().stream())
        .forEach(task -> compare(page, task.id(), task.definition()));
  }

  private static void compare(Page page, String id, Tree definition) {
    for (int seed : List.of(1, 77, Integer.MAX_VALUE)) {
      Learner learner = new Learner(definition, seed);
      Random random = new Random(seed);
      for (int guess = 0; guess < 8 && !learner.isFinished(); guess++) {
        JsonObject form = learner.form();
        if (form.has("choices")) {
          learner.answer(learner.choices().get(random.nextInt(learner.choices().size())));
        } else if (form.has("blanks")) {
          learner.answer(
              random.ints(form.getAsJsonArray("blanks").size(), 0, 12).boxed().toArray());
        } else {
          learner.play(new Data());
        }
      }
      if (!learner.isFinished()) {
        learner.play("reveal");
      }
      List<Object> given =
          List.of(Json.write(definition.toData()), seed, Json.write(learner.moves()));
      JsonObject theirs =
          JsonParser.parseString((String) page.evaluate(IN_BROWSER, given)).getAsJsonObject();
      assertThat(theirs.get("instance"))
          .as(id)
          .isEqualTo(JsonParser.parseString(Json.write(learner.instance().toData())));
      assertThat(theirs.get("report")).as(id).isEqualTo(learner.report());
    }
  }
}
