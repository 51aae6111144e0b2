package polku.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.base.Tree;
import polku.lesson.Course.Chapter;
import polku.text.MessageFiles;
import polku.text.TextFiles;
import polku.text.Yaml;

/** Reads a course: Markdown files in order of name, in chapters by sub-folder. */
public final class CourseReader {
  private static final String SETTINGS = "course.yaml";

  private final Path folder;
  private final boolean runsFigures;
  private final List<Chapter> chapters = new ArrayList<>();
  private final List<InputError> problems = new ArrayList<>();
  private final Map<String, Path> filesBySlug = new HashMap<>();
  private final Map<String, String> chapterTitles = new HashMap<>();
  private String title = MessageFiles.ENGLISH.text("site.untitled-course");
  private String description = "";

  private CourseReader(Path folder, boolean runsFigures) {
    this.runsFigures = runsFigures;
    this.folder = folder;
  }

  /** The course that ships with Polku. Its tests run its figures, so that the server need not. */
  public static Course builtIn() {
    try {
      URI settings = requireNonNull(CourseReader.class.getResource("/lessons/" + SETTINGS)).toURI();
      if (settings.getScheme().equals("file")) {
        return read(requireNonNull(Path.of(settings).getParent()), false);
      }
      Path jar =
          Path.of(CourseReader.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (FileSystem contents = FileSystems.newFileSystem(jar)) {
        return read(contents.getPath("/lessons"), false);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("The built-in course cannot be read", e);
    }
  }

  /** Throws only if there is no course at all. Other faults are listed in the course. */
  public static Course read(Path folder) {
    return read(folder, true);
  }

  private static Course read(Path folder, boolean runsFigures) {
    if (!Files.isDirectory(folder)) {
      throw new InputError(Location.NOWHERE, "lesson.no-folder", folder.toString());
    }
    CourseReader reader = new CourseReader(folder, runsFigures);
    reader.readSettings();
    reader.readChapters();
    if (reader.chapters.isEmpty()) {
      throw new InputError(Location.NOWHERE, "lesson.no-lessons", folder.toString());
    }
    return new Course(reader.title, reader.description, reader.chapters, reader.problems);
  }

  private void readSettings() {
    Path file = folder.resolve(SETTINGS);
    if (!Files.exists(file)) {
      return;
    }
    try {
      Tree fields =
          Yaml.read(
              TextFiles.read(file, SETTINGS, Location.NOWHERE),
              SETTINGS,
              new Location(SETTINGS, 1));
      fields.allowVersionsUpTo(LessonReader.VERSION);
      title = LessonReader.textOf(fields, "title", title);
      description = LessonReader.textOf(fields, "description", "");
      Tree titles = fields.find("chapters");
      if (titles != null) {
        titles.asFields().forEach(chapter -> chapterTitles.put(chapter.name(), chapter.asText()));
        titles.allowOnly(
            children(folder).stream().filter(Files::isDirectory).map(FileNames::slug).toList());
      }
      fields.allowOnly(List.of("version", "title", "description", "chapters"));
    } catch (InputError problem) {
      problems.add(problem);
    }
  }

  private void readChapters() {
    List<Lesson> loose = new ArrayList<>();
    for (Path child : children(folder)) {
      if (Files.isDirectory(child)) {
        addChapter("", loose);
        String slug = FileNames.slug(child);
        List<Lesson> lessons = new ArrayList<>();
        addLessons(child, lessons);
        addChapter(chapterTitles.getOrDefault(slug, FileNames.title(slug)), lessons);
      } else {
        addLessons(child, loose);
      }
    }
    addChapter("", loose);
  }

  /** Moves the lessons into a chapter, if there are any. */
  private void addChapter(String chapterTitle, List<Lesson> lessons) {
    if (!lessons.isEmpty()) {
      chapters.add(new Chapter(chapterTitle, List.copyOf(lessons)));
      lessons.clear();
    }
  }

  private void addLessons(Path path, List<Lesson> lessons) {
    if (Files.isDirectory(path)) {
      children(path).forEach(child -> addLessons(child, lessons));
    } else if (FileNames.isMarkdown(path)) {
      Path earlier = filesBySlug.putIfAbsent(FileNames.slug(path), folder.relativize(path));
      if (earlier != null) {
        Location file = Location.of(folder.relativize(path).toString());
        problems.add(
            new InputError(file, "lesson.same-slug", FileNames.slug(path), earlier.toString()));
        return;
      }
      Lesson lesson = LessonReader.read(path, folder, runsFigures);
      lessons.add(lesson);
      problems.addAll(lesson.problems());
      lesson.scenes().stream()
          .map(SceneBlock::problem)
          .filter(Objects::nonNull)
          .forEach(problems::add);
    }
  }

  /** Links are not followed: they could lead out of the course, or round in a circle. */
  private static List<Path> children(Path parent) {
    try (Stream<Path> listed = Files.list(parent)) {
      return listed
          .filter(child -> !FileNames.isHidden(child) && !Files.isSymbolicLink(child))
          .sorted(FileNames.ORDER)
          .toList();
    } catch (IOException e) {
      throw new InputError(Location.NOWHERE, "file.forbidden", parent.toString());
    }
  }
}
