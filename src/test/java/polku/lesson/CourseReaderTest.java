package polku.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.MESSAGES;
import static polku.support.Scenes.number;
import static polku.support.Scenes.result;
import static polku.support.Scenes.scene;
import static polku.support.Scenes.start;
import static polku.support.Scenes.tree;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import polku.engine.base.Tree;

class CourseReaderTest {
  private static final String LESSON =
      """
      ---
      title: Around the wall
      ---
      Drag the goal.

      ```scene
      algorithm: astar
      options: { moves: 4 }
      map: |
        S.#..
        ..#.G
        .....
      expect: { cost: 7 }
      ```
      """;

  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private List<String> problems(Path course) {
    return CourseReader.read(course).problems().stream()
        .map(problem -> problem.describe(MESSAGES))
        .toList();
  }

  @Test
  void findsTheFaultsThatOnlyARunShows() throws IOException {
    write("a.md", LESSON.replace("cost: 7", "cost: 99"));
    write("b.md", LESSON.replace("expect: { cost: 7 }", "at: { expansion: 99 }"));
    write("c.md", LESSON.replace("expect: { cost: 7 }", "choices: { expand: [[4, 2]] }"));
    assertThat(problems(folder))
        .containsExactly(
            "a.md:13: “cost” was expected to be 99, but is 7.",
            "b.md:13: The run never comes to the moment that “at” names.",
            "c.md:13: Expansion 1 cannot be (4, 2). The node that the algorithm may expand next is (0, 0).");
  }

  @Test
  void ordersByNumberAndGroupsByFolder() throws IOException {
    write("10-last.md", "# From the heading");
    write("2-first-steps/02_b.md", LESSON);
    write("2-first-steps/01 3d-worlds.md", "Text");
    write("3-more/c.md", LESSON);
    write("course.yaml", "title: Mine\nchapters: {more: Going further}");
    Course course = CourseReader.read(folder);
    assertThat(course.title()).isEqualTo("Mine");
    assertThat(course.chapters())
        .map(Course.Chapter::title)
        .containsExactly("First steps", "Going further", "");
    assertThat(course.lessons())
        .map(lesson -> lesson.slug() + "=" + lesson.title())
        .containsExactly(
            "3d-worlds=3d worlds",
            "b=Around the wall",
            "c=Around the wall",
            "last=From the heading");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "windows-1252"})
  void readsALessonAsWindowsSavesIt(String charset) throws IOException {
    String text =
        (charset.equals("UTF-8") ? "\uFEFF" : "")
            + LESSON.replace("wall", "seinä").replace("\n", "\r\n");
    Files.writeString(folder.resolve("a.md"), text, Charset.forName(charset));
    Lesson lesson = CourseReader.read(folder).lessons().get(0);
    assertThat(lesson.title()).isEqualTo("Around the seinä");
    assertThat(number(result(lesson.figures().get(0).runs().get(0).scene()), "cost")).isEqualTo(7);
  }

  @Test
  void aBrokenBlockNamesItsLineAndSpoilsOnlyItself() throws IOException {
    write("1-a.md", LESSON.replace("..#.G", "..#G") + LESSON.substring(LESSON.indexOf("```")));
    write("2-a.md", LESSON);
    assertThat(problems(folder))
        .satisfiesExactlyInAnyOrder(
            first ->
                assertThat(first)
                    .isEqualTo("1-a.md:11: This row has 4 cells, but the first row has 5."),
            second ->
                assertThat(second).startsWith("2-a.md:1: This lesson is left out, because 1-a.md"));
    assertThat(CourseReader.read(folder).lessons().get(0).figures()).hasSize(1);
  }

  @Test
  void aMapIsFoundBesideItsLessonButNeverOutsideTheCourse() throws IOException {
    write("secret.map", "S.G");
    write("course/maps/a.map", "S.G");
    write("course/one/in.md", "```scene\nalgorithm: astar\nmap: ../maps/a.map\n```");
    write("course/one/lost.md", "```scene\nalgorithm: astar\nmap: b.map\n```");
    write("course/out.md", "```scene\nalgorithm: astar\nmap: ../secret.map\n```");
    assertThat(problems(folder.resolve("course")))
        .map(problem -> problem.replace('\\', '/'))
        .containsExactly(
            "one/lost.md:3: The file b.map does not exist.",
            "out.md:3: The file ../secret.map is outside the course's folder.");
  }

  @Test
  void anExpectationFailsWhereTheRunDisagrees() {
    Tree expect = tree("cost: 3\npath: [[0, 0], [1, 0], [2, 0]]\nstatus: solved\nexpandd: 3");
    assertThat(
            Expectation.faults(expect, start(scene("algorithm: astar\nmap: S.G"), null).finish()))
        .map(fault -> fault.describe(MESSAGES))
        .containsExactly(
            "scene.yaml:1: “cost” was expected to be 3, but is 2.",
            "scene.yaml:4: The result has no “expandd”. Did you mean “expanded”?");
  }
}
