package polku.lesson;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import polku.engine.base.InputError;
import polku.engine.base.Messages;
import polku.engine.scene.Algorithm;

/**
 * Lessons in their order, grouped into chapters.
 *
 * @param id what learners' progress is kept under
 * @param messages the product's words, in the course's language where it supplies them
 * @param files the images and other files that lessons refer to, by their paths in the course
 * @param problems faults of the course as a whole, and of its lessons
 */
public record Course(
    String id,
    String title,
    String description,
    Messages messages,
    List<Chapter> chapters,
    Map<String, Path> files,
    List<InputError> problems) {

  /** The title and the folder are empty for lessons that are in no sub-folder. */
  public record Chapter(String title, String folder, List<Lesson> lessons) {}

  public List<Lesson> lessons() {
    return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
  }

  /** The lessons with a figure that runs the algorithm. */
  public List<Lesson> lessonsUsing(Algorithm algorithm) {
    return lessons().stream().filter(lesson -> lesson.uses(algorithm)).toList();
  }
}
