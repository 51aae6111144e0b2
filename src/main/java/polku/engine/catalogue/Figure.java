package polku.engine.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Tree;
import polku.engine.scene.Scene;

/**
 * One scene, or several that differ only in algorithm and options, and how to present them.
 *
 * @param at the moment to open on, as written
 * @param tour the stops of its guided tour, if it has one
 * @param presentation the settings for the player
 */
public record Figure(
    String title, List<Variant> runs, @Nullable Tree at, List<Cue> tour, Data presentation) {
  /** The scene of the first run. The others have the same world and agents. */
  public Scene scene() {
    return runs.get(0).scene();
  }

  public Figure withRuns(List<Variant> others) {
    return new Figure(title, others, at, tour, presentation);
  }

  /** One of the runs shown side by side, and what its author expects of the result. */
  public record Variant(Scene scene, @Nullable String label, @Nullable Tree expect) {}

  /** What a {@code <polku-player>} element is given. */
  public Data toData() {
    List<Data> variants = new ArrayList<>();
    for (Variant run : runs) {
      variants.add(
          new Data()
              .with("algorithm", run.scene().algorithm().id())
              .with("options", run.scene().options().toData())
              .with("label", run.label()));
    }
    List<Data> stops = new ArrayList<>();
    tour.forEach(cue -> stops.add(cue.toData(scene().world())));
    return new Data()
        .with("title", title)
        .with("scene", scene().toData())
        .with("tour", stops.isEmpty() ? null : stops)
        .with("runs", variants)
        .with("at", at == null ? null : at.toData())
        .withAll(presentation);
  }
}
