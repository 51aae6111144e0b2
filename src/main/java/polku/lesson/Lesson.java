package polku.lesson;

import java.util.List;
import java.util.Objects;
import org.commonmark.node.Node;
import polku.engine.base.InputError;
import polku.engine.catalogue.Figure;
import polku.engine.scene.Algorithm;

/**
 * One page of a course. A fault spoils only its own block, so the rest can still be shown.
 *
 * @param body the Markdown, in which each scene block has become a {@link SceneBlock}
 * @param problems the faults that do not keep a figure from being shown
 */
public record Lesson(
    String slug,
    String title,
    String summary,
    Node body,
    List<SceneBlock> scenes,
    List<InputError> problems) {
  public List<Figure> figures() {
    return scenes.stream().map(SceneBlock::figure).filter(Objects::nonNull).toList();
  }

  boolean uses(Algorithm algorithm) {
    return figures().stream()
        .flatMap(figure -> figure.runs().stream())
        .anyMatch(run -> run.scene().algorithm().id().equals(algorithm.id()));
  }
}
