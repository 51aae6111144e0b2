package polku.site;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Messages;
import polku.engine.catalogue.Catalogue;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Option;
import polku.lesson.Blocks;
import polku.lesson.Course;
import polku.lesson.CourseFolder;
import polku.lesson.Experiments;
import polku.lesson.Gallery;
import polku.lesson.Lesson;
import polku.text.Json;
import polku.text.MessageFiles;

/** Every file of a course's web site, by its path below the site's root. */
public final class Site {
  /** Where a course's own images and other files are. */
  public static final String FILES = "files/";

  private final Course course;
  private final @Nullable String revision;
  private final Messages messages;
  private final Templates templates;
  private final Map<String, Resource> made = new ConcurrentHashMap<>();

  public Site(Course course) {
    this(course, null);
  }

  /** With a {@code revision}, pages reload themselves when the server reports another. */
  public Site(Course course, @Nullable String revision) {
    this.course = course;
    this.revision = revision;
    this.messages = course.messages();
    this.templates = new Templates(messages);
  }

  public Course course() {
    return course;
  }

  /** The path has no leading slash, and a page's ends in a slash: {@code lessons/astar/}. */
  public Optional<Resource> find(String path) {
    return path.startsWith(FILES)
        ? Resource.of(course, path.substring(FILES.length()))
        : Optional.ofNullable(made.computeIfAbsent(path, this::make));
  }

  /** Where a lesson that was once at this path is now, if its id is its former slug. */
  public Optional<String> movedFrom(String path) {
    return course.lessons().stream()
        .filter(lesson -> path.equals("lessons/" + lesson.id() + "/"))
        .findFirst()
        .map(lesson -> "../" + CourseFolder.encode(lesson.slug()) + "/");
  }

  /** The page for a path that leads nowhere. */
  public Resource notFound(String path) {
    return page("not-found", messages.text("site.not-found"), path, Map.of());
  }

  private @Nullable Resource make(String path) {
    return switch (path) {
      case "" -> contents();
      case "algorithms/" ->
          page(
              "algorithms",
              messages.text("site.algorithms"),
              path,
              Map.of("algorithms", Catalogue.all().stream().map(this::reference).toList()));
      case "playground/" -> playground(path);
      case "experiments/" -> prosePage(Experiments.page(), path, new HashMap<>());
      case "studio/" -> studio(path);
      case "revision" -> revision == null ? null : Resource.text(revision, "text/plain");
      case "engine/messages.js", "engine/mesh-messages.js" ->
          Resource.text(MessageFiles.asModule(messages, path.contains("mesh")), "text/javascript");
      default ->
          course.lessons().stream()
              .filter(lesson -> path.equals("lessons/" + lesson.slug() + "/"))
              .findFirst()
              .map(lesson -> lessonPage(lesson, path))
              .orElseGet(() -> Assets.find(path));
    };
  }

  private Resource contents() {
    List<String> problems =
        course.problems().stream().map(problem -> problem.describe(messages)).toList();
    return page(
        "contents",
        course.title(),
        "",
        Map.of(
            "first",
            link(course.lessons().get(0)),
            "problems",
            problems,
            "scripts",
            List.of("progress/contents.js")));
  }

  private Resource playground(String path) {
    List<Data> examples =
        Gallery.read().stream()
            .map(example -> example.figure().toData().with("summary", example.summary()))
            .toList();
    return page(
        "playground",
        messages.text("site.playground"),
        path,
        Map.of(
            "styles", List.of("player", "panels", "debugger", "agents", "mesh", "playground"),
            "scripts", List.of("playground/polku-playground.js"),
            "gallery", Json.writeForPage(examples)));
  }

  /** Only a course that is served from its folder can be edited. */
  private Resource studio(String path) {
    if (revision == null) {
      return page("no-studio", messages.text("studio.title"), path, Map.of());
    }
    Resource page =
        page(
            "studio",
            messages.text("studio.title"),
            path,
            Map.of(
                "styles",
                    List.of("player", "panels", "debugger", "agents", "mesh", "exercise", "studio"),
                "scripts", List.of("studio/polku-studio.js"),
                "importMap", EditorModules.IMPORT_MAP));
    return new Resource(page.bytes(), page.type(), EditorModules.POLICY);
  }

  private Resource lessonPage(Lesson lesson, String path) {
    List<Lesson> all = course.lessons();
    int index = all.indexOf(lesson);
    Map<String, Object> model = new HashMap<>();
    model.put("lesson", link(lesson));
    if (index > 0) {
      model.put("previous", link(all.get(index - 1)));
    }
    if (index + 1 < all.size()) {
      model.put("next", link(all.get(index + 1)));
    }
    return prosePage(lesson, path, model);
  }

  private Resource prosePage(Lesson lesson, String path, Map<String, Object> model) {
    String body = new LessonHtml(messages).render(lesson);
    List<String> scripts =
        new ArrayList<>(model.containsKey("lesson") ? List.of("progress/lesson.js") : List.of());
    scripts.addAll(lesson.needsWholeEngine() ? List.of("mesh/support.js") : List.of());
    // Raw HTML is escaped, so only Polku's own elements can begin like this.
    for (String element :
        List.of(
            "player/polku-player",
            "exercise/polku-exercise",
            "experiment/polku-experiment",
            "prose/polku-maths")) {
      if (body.contains("<" + element.substring(element.indexOf('/') + 1))) {
        scripts.add(element + ".js");
      }
    }
    model.put("body", body);
    model.put("scripts", scripts);
    if (!lesson.blocks().isEmpty()) {
      List<String> styles =
          new ArrayList<>(List.of("player", "panels", "debugger", "agents", "exercise"));
      styles.addAll(lesson.needsWholeEngine() ? List.of("mesh") : List.of());
      model.put("styles", styles);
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
    model.put("courseId", course.id());
    model.put("courseDescription", course.description());
    model.put(
        "chapters",
        course.chapters().stream()
            .map(
                chapter ->
                    Map.of(
                        "title", chapter.title(),
                        "lessons", chapter.lessons().stream().map(Site::link).toList()))
            .toList());
    // These two hold work in progress, and show no lesson that could be out of date.
    if (revision != null && !template.equals("studio") && !template.equals("playground")) {
      model.put("revision", revision);
    }
    return Resource.text(templates.render("frame", model), "text/html");
  }

  private static Map<String, String> link(Lesson lesson) {
    return Map.of(
        "id", lesson.id(),
        "path", "lessons/" + CourseFolder.encode(lesson.slug()) + "/",
        "title", lesson.title(),
        "summary", lesson.summary(),
        "exercises",
            lesson.exercises().stream().map(Blocks.Live::id).collect(Collectors.joining(" ")));
  }
}
