package polku.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.base.Tree;
import polku.engine.catalogue.Figure;
import polku.engine.catalogue.FigureReader;
import polku.text.TextFiles;
import polku.text.Yaml;

/** Reads one lesson: YAML front matter, then Markdown with {@code scene} blocks. */
public final class LessonReader {
  /** The newest version of the format of lessons and of {@code course.yaml}. */
  static final int VERSION = 1;

  /** The dialect of Markdown, which whoever renders a lesson must know too. */
  public static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());

  private static final Parser MARKDOWN =
      Parser.builder().extensions(EXTENSIONS).includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
  private static final String FENCE = "---";

  private final Path file;
  private final Path course;
  private final String name;
  private final boolean runsFigures;
  private final List<SceneBlock> scenes = new ArrayList<>();
  private final List<InputError> problems = new ArrayList<>();
  private String title = "";
  private String summary = "";

  private LessonReader(Path file, Path course, boolean runsFigures) {
    this.runsFigures = runsFigures;
    this.file = file;
    this.course = course;
    this.name = course.relativize(file).toString();
  }

  /** With {@code runsFigures}, the faults that only a run shows are found too. */
  static Lesson read(Path file, Path course, boolean runsFigures) {
    return new LessonReader(file, course, runsFigures).read();
  }

  private Lesson read() {
    List<String> lines = new ArrayList<>();
    try {
      TextFiles.read(file, name, Location.NOWHERE).lines().forEach(lines::add);
      takeFrontMatter(lines);
    } catch (InputError problem) {
      problems.add(problem);
    }
    Node body = MARKDOWN.parse(String.join("\n", lines));
    body.accept(
        new AbstractVisitor() {
          @Override
          public void visit(FencedCodeBlock block) {
            if (block.getInfo().trim().equalsIgnoreCase("scene")) {
              replace(block);
            }
          }
        });
    if (title.isEmpty()
        && body.getFirstChild() instanceof Heading heading
        && heading.getLevel() == 1) {
      title = TextContentRenderer.builder().build().render(heading).trim();
      heading.unlink();
    }
    String slug = FileNames.slug(file);
    return new Lesson(
        slug, title.isEmpty() ? FileNames.title(slug) : title, summary, body, scenes, problems);
  }

  /** Blanks the front matter's lines, so that the Markdown keeps its line numbers. */
  private void takeFrontMatter(List<String> lines) {
    if (lines.isEmpty() || !lines.get(0).strip().equals(FENCE)) {
      return;
    }
    int end = 1;
    while (end < lines.size() && !lines.get(end).strip().equals(FENCE)) {
      end++;
    }
    if (end == lines.size()) {
      throw new InputError(new Location(name, 1), "lesson.open-front-matter");
    }
    String yaml = String.join("\n", lines.subList(1, end));
    Collections.fill(lines.subList(0, end + 1), "");
    Tree fields = Yaml.read(yaml, "front matter", new Location(name, 2));
    fields.allowVersionsUpTo(VERSION);
    title = textOf(fields, "title", "");
    summary = textOf(fields, "summary", "");
    fields.allowOnly(List.of("version", "title", "summary"));
  }

  static String textOf(Tree fields, String key, String fallback) {
    Tree field = fields.find(key);
    return field == null ? fallback : field.asText().trim();
  }

  private void replace(FencedCodeBlock block) {
    Location firstLine = new Location(name, block.getSourceSpans().get(0).getLineIndex() + 2);
    SceneBlock scene;
    try {
      Tree written = Yaml.read(block.getLiteral(), "scene", firstLine);
      Figure figure = FigureReader.read(written, new NearbyMaps(file, course));
      problems.addAll(runsFigures ? FigureCheck.faults(figure) : List.of());
      scene = new SceneBlock(figure, null);
    } catch (InputError problem) {
      scene = new SceneBlock(null, problem);
    }
    scenes.add(scene);
    block.insertAfter(scene);
    block.unlink();
  }
}
