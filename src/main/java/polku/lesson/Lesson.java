package polku.lesson;

import java.util.List;
import org.commonmark.node.Node;
import polku.engine.base.InputError;
import polku.engine.catalogue.Figure;
import polku.engine.catalogue.SceneReader;
import polku.engine.experiment.Experiment;
import polku.engine.mesh.route.MeshWorld;
import polku.engine.scene.Algorithm;

/**
 * One page of a course. A fault spoils only its own block, so the rest can still be shown.
 *
 * @param id stays the same when the file is renamed, if the front matter states it
 * @param path of its file within the course, with forward slashes
 * @param body the Markdown, with Polku's own {@link Blocks} in it
 * @param problems every fault in the lesson
 */
public record Lesson(
    String id,
    String slug,
    String path,
    String title,
    String summary,
    Node body,
    List<Blocks.Live> blocks,
    List<InputError> problems) {

  public List<Figure> figures() {
    return blocksOf(Blocks.Scene.class).stream().map(Blocks.Scene::figure).toList();
  }

  public List<Blocks.Task> exercises() {
    return blocksOf(Blocks.Task.class);
  }

  public List<Blocks.Batch> experiments() {
    return blocksOf(Blocks.Batch.class);
  }

  public boolean hasMesh() {
    return figures().stream().anyMatch(figure -> figure.scene().world() instanceof MeshWorld)
        || exercises().stream().anyMatch(task -> SceneReader.hasMesh(task.definition()))
        || experiments().stream().anyMatch(batch -> Experiment.isOnMeshes(batch.definition()));
  }

  <B> List<B> blocksOf(Class<B> type) {
    return blocks.stream().filter(type::isInstance).map(type::cast).toList();
  }

  boolean uses(Algorithm algorithm) {
    return figures().stream()
        .flatMap(figure -> figure.runs().stream())
        .anyMatch(run -> run.scene().algorithm().id().equals(algorithm.id()));
  }
}
