package polku.lesson;

import java.util.List;
import polku.engine.base.InputError;
import polku.engine.scene.Algorithm;

/**
 * Lessons in their order, grouped into chapters.
 *
 * @param problems faults of the course as a whole, and of its lessons
 */
public record Course(
    String title, String description, List<Chapter> chapters, List<InputError> problems) {
  /** The title is empty for lessons that are in no sub-folder. */
  public record Chapter(String title, List<Lesson> lessons) {}

  public List<Lesson> lessons() {
    return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
  }

  /** The lessons with a figure that runs the algorithm. */
  public List<Lesson> lessonsUsing(Algorithm algorithm) {
    return lessons().stream().filter(lesson -> lesson.uses(algorithm)).toList();
  }
}
