package polku.site;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import polku.engine.base.Messages;
import polku.engine.catalogue.Figure;
import polku.lesson.Lesson;
import polku.lesson.LessonReader;
import polku.lesson.SceneBlock;
import polku.text.Json;

/** Renders a lesson's body. Its text never becomes markup: raw HTML shows as it was typed. */
final class LessonHtml {
  private final Messages messages;
  private final HtmlRenderer renderer;

  LessonHtml(Messages messages) {
    this.messages = messages;
    this.renderer =
        HtmlRenderer.builder()
            .extensions(LessonReader.EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .nodeRendererFactory(context -> new SceneRenderer(context.getWriter()))
            .build();
  }

  String render(Lesson lesson) {
    return renderer.render(lesson.body());
  }

  private final class SceneRenderer implements NodeRenderer {
    private final HtmlWriter html;
    private int number;

    SceneRenderer(HtmlWriter html) {
      this.html = html;
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(SceneBlock.class);
    }

    @Override
    public void render(Node node) {
      SceneBlock block = (SceneBlock) node;
      Figure figure = block.figure();
      number++;
      if (figure == null) {
        element(
            "p", Map.of("class", "problem"), requireNonNull(block.problem()).describe(messages));
        return;
      }
      html.tag("figure", Map.of("id", "figure-" + number));
      html.tag("figcaption");
      element(
          "button",
          new TreeMap<>(Map.of("type", "button", "class", "to-playground")),
          messages.text("site.to-playground"));
      element("b", Map.of(), messages.text("site.figure", number));
      html.text(" " + figure.title());
      html.tag("/figcaption");
      html.tag("polku-player");
      html.tag("script", Map.of("type", "application/json"));
      html.raw(
          Json.writeForPage(
              figure
                  .toData()
                  .with(
                      "title",
                      (messages.text("site.figure", number) + " " + figure.title()).trim())));
      html.tag("/script");
      element("noscript", Map.of(), messages.text("site.no-script"));
      html.tag("/polku-player");
      html.tag("/figure");
      html.line();
    }

    private void element(String name, Map<String, String> attributes, String text) {
      html.tag(name, attributes);
      html.text(text);
      html.tag("/" + name);
    }
  }
}
