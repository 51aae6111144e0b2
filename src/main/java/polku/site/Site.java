package polku.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Messages;
import polku.engine.catalogue.Catalogue;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Option;
import polku.lesson.Course;
import polku.lesson.Gallery;
import polku.lesson.Lesson;
import polku.text.Json;
import polku.text.MessageFiles;

/** Every file of a course's web site, by its path below the site's root. */
public final class Site {
  /** A file and its media type. */
  public static final class Resource {
    private final byte[] bytes;
    private final String type;

    private Resource(byte[] bytes, String type) {
      this.bytes = bytes;
      this.type = type;
    }

    public byte[] bytes() {
      return bytes;
    }

    public String type() {
      return type;
    }
  }

  private static final Pattern ASSET =
      Pattern.compile("(?!templates/)[\\w-]+(?:/[\\w-]+(?:\\.\\d+)?)*\\.(\\w+)");
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "json", "application/json");

  private final Course course;
  private final Messages messages = MessageFiles.ENGLISH;
  private final Templates templates = new Templates(messages);
  private final LessonHtml lessonHtml = new LessonHtml(messages);
  private final Map<String, Resource> made = new ConcurrentHashMap<>();

  public Site(Course course) {
    this.course = course;
  }

  /** The path has no leading slash, and a page's ends in a slash: {@code lessons/astar/}. */
  public Optional<Resource> find(String path) {
    return Optional.ofNullable(made.computeIfAbsent(path, this::make));
  }

  /** The page for a path that leads nowhere. */
  public Resource notFound(String path) {
    return page("not-found", messages.text("site.not-found"), path, Map.of());
  }

  private @Nullable Resource make(String path) {
    if (path.isEmpty()) {
      List<String> problems =
          course.problems().stream().map(problem -> problem.describe(messages)).toList();
      return page(
          "contents",
          course.title(),
          path,
          Map.of("first", link(course.lessons().get(0)), "problems", problems));
    }
    if (path.equals("algorithms/")) {
      return page(
          "algorithms",
          messages.text("site.algorithms"),
          path,
          Map.of("algorithms", Catalogue.all().stream().map(this::reference).toList()));
    }
    if (path.equals("playground/")) {
      List<Data> examples =
          Gallery.read().stream()
              .map(example -> example.figure().toData().with("summary", example.summary()))
              .toList();
      return page(
          "playground",
          messages.text("site.playground"),
          path,
          Map.of("hasFigures", true, "gallery", Json.writeForPage(examples)));
    }
    for (Lesson lesson : course.lessons()) {
      if (path.equals("lessons/" + lesson.slug() + "/")) {
        return lessonPage(lesson, path);
      }
    }
    return asset(path);
  }

  private Resource lessonPage(Lesson lesson, String path) {
    List<Lesson> all = course.lessons();
    int index = all.indexOf(lesson);
    Map<String, Object> model = new HashMap<>();
    model.put("lesson", link(lesson));
    model.put("hasFigures", !lesson.figures().isEmpty());
    model.put("body", lessonHtml.render(lesson));
    model.put(
        "problems", lesson.problems().stream().map(problem -> problem.describe(messages)).toList());
    if (index > 0) {
      model.put("previous", link(all.get(index - 1)));
    }
    if (index + 1 < all.size()) {
      model.put("next", link(all.get(index + 1)));
    }
    return page("lesson", lesson.title(), path, model);
  }

  private Map<String, Object> reference(Algorithm algorithm) {
    return Map.of(
        "id", algorithm.id(),
        "name", messages.text(algorithm.id() + ".name"),
        "summary", messages.text(algorithm.id() + ".summary"),
        "lessons", course.lessonsUsing(algorithm).stream().map(Site::link).toList(),
        "options", algorithm.options().stream().map(this::reference).toList());
  }

  private Map<String, Object> reference(Option option) {
    return Map.of(
        "name", option.name(),
        "range", messages.text(option.range()),
        "fallback", option.fallback(),
        "help", messages.text("option." + option.name()));
  }

  private Resource page(String template, String title, String path, Map<String, Object> own) {
    Map<String, Object> model = new HashMap<>(own);
    int depth = (int) path.chars().filter(c -> c == '/').count();
    model.put("root", depth == 0 ? "./" : "../".repeat(depth));
    model.put("template", template);
    model.put("title", title);
    model.put("courseDescription", course.description());
    model.put(
        "chapters",
        course.chapters().stream()
            .map(
                chapter ->
                    Map.of(
                        "title",
                        chapter.title(),
                        "lessons",
                        chapter.lessons().stream().map(Site::link).toList()))
            .toList());
    return new Resource(
        templates.render("frame", model).getBytes(UTF_8), "text/html; charset=utf-8");
  }

  private static Map<String, String> link(Lesson lesson) {
    String path = "lessons/" + URLEncoder.encode(lesson.slug(), UTF_8).replace("+", "%20") + "/";
    return Map.of("path", path, "title", lesson.title(), "summary", lesson.summary());
  }

  private static @Nullable Resource asset(String path) {
    Matcher name = ASSET.matcher(path);
    String type = name.matches() ? MEDIA_TYPES.get(name.group(1)) : null;
    if (type == null) {
      return null;
    }
    try (InputStream in = Site.class.getResourceAsStream("/web/" + path)) {
      return in == null ? null : new Resource(in.readAllBytes(), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
