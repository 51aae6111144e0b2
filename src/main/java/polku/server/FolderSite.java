package polku.server;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import polku.engine.base.InputError;
import polku.lesson.Course;
import polku.lesson.CourseReader;
import polku.site.Site;

/** The site of a course on disk, read again whenever a file in its folder has changed. */
public final class FolderSite implements Supplier<Site> {
  private final Path folder;
  private final Consumer<InputError> report;
  private List<String> fingerprint;
  private Site site;

  /** Each time the course is read, its faults go to {@code report}. */
  public FolderSite(Path folder, Consumer<InputError> report) {
    this.folder = folder;
    this.report = report;
    this.fingerprint = fingerprint();
    this.site = read();
  }

  @Override
  public synchronized Site get() {
    List<String> current = fingerprint();
    if (!current.equals(fingerprint)) {
      fingerprint = current;
      try {
        site = read();
      } catch (InputError noCourse) {
        report.accept(noCourse);
      }
    }
    return site;
  }

  private Site read() {
    Course course = CourseReader.read(folder);
    course.problems().forEach(report);
    return new Site(course);
  }

  private List<String> fingerprint() {
    List<String> stamps = new ArrayList<>();
    addStamps(folder.toFile(), stamps);
    return stamps;
  }

  private static void addStamps(File parent, List<String> stamps) {
    File[] children = parent.listFiles(child -> !child.getName().startsWith("."));
    for (File child : children == null ? new File[0] : children) {
      stamps.add(child + " " + child.lastModified() + " " + child.length());
      if (!Files.isSymbolicLink(child.toPath())) {
        addStamps(child, stamps);
      }
    }
  }
}
