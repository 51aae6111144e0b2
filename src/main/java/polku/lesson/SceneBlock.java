package polku.lesson;

import org.commonmark.node.CustomBlock;
import org.jspecify.annotations.Nullable;
import polku.engine.base.InputError;
import polku.engine.catalogue.Figure;

/** A scene block in a lesson's Markdown: a figure, or else the fault that prevents one. */
public final class SceneBlock extends CustomBlock {
  private final @Nullable Figure figure;
  private final @Nullable InputError problem;

  SceneBlock(@Nullable Figure figure, @Nullable InputError problem) {
    this.figure = figure;
    this.problem = problem;
  }

  public @Nullable Figure figure() {
    return figure;
  }

  public @Nullable InputError problem() {
    return problem;
  }
}
