package polku.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.MESSAGES;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import polku.engine.catalogue.Catalogue;
import polku.engine.catalogue.Figure;
import polku.engine.exercise.Exercise;

class BuiltInCourseTest {
  private static final Course COURSE = CourseReader.builtIn();

  static Stream<Arguments> figures() {
    return COURSE.lessons().stream()
        .flatMap(
            lesson ->
                lesson.figures().stream()
                    .map(figure -> Arguments.of(lesson.slug() + ": " + figure.title(), figure)));
  }

  @Test
  void thePlaygroundsExamplesDoWhatTheySay() {
    assertThat(Gallery.read())
        .allMatch(example -> example.figure().runs().stream().allMatch(run -> run.expect() != null))
        .flatMap(example -> FigureCheck.faults(example.figure()))
        .map(fault -> fault.describe(MESSAGES))
        .isEmpty();
  }

  @Test
  void hasNoFaultAndTeachesEveryAlgorithm() {
    assertThat(CourseReader.read(Path.of("lessons")).problems())
        .map(problem -> problem.describe(MESSAGES))
        .isEmpty();
    assertThat(Catalogue.all()).allMatch(algorithm -> !COURSE.lessonsUsing(algorithm).isEmpty());
  }

  @Test
  void everyLessonHasExercisesAndBetweenThemAllKinds() {
    assertThat(COURSE.lessons())
        .allMatch(lesson -> lesson.exercises().size() >= 3)
        .flatMap(Lesson::exercises)
        .map(task -> Exercise.kindOf(task.definition()))
        .contains(Exercise.Kind.values());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("figures")
  void aFigureDoesWhatItsLessonSays(String name, Figure figure) {
    assertThat(figure.runs()).as(name).allMatch(variant -> variant.expect() != null);
    assertThat(FigureCheck.faults(figure)).map(fault -> fault.describe(MESSAGES)).isEmpty();
  }
}
