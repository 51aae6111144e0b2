package polku.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import polku.lesson.CourseFolder;
import polku.lesson.CourseReader;
import polku.lesson.Lesson;

/** A course's folder in a test. */
public record Folder(Path root) {
  public Folder write(String name, String text) {
    try {
      Files.createDirectories(file(name).getParent());
      Files.writeString(file(name), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String read(String name) {
    try {
      return Files.readString(file(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** By way of a URI, so that any name can be spelt under any locale. */
  public Path file(String name) {
    String folder = root.toUri().toString().replaceFirst("/?$", "/");
    return Path.of(URI.create(folder + CourseFolder.encode(name)));
  }

  public List<String> faults() {
    return CourseReader.read(root).problems().stream()
        .map(problem -> problem.describe(Scenes.MESSAGES))
        .toList();
  }

  public List<String> lessons() {
    return CourseReader.read(root).lessons().stream().map(Lesson::path).toList();
  }
}
