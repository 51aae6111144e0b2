package polku.engine.search;

import polku.engine.base.Cost;
import polku.engine.scene.Scene;
import polku.engine.world.Grid;
import polku.engine.world.World;

/** Estimates between any two places, which stay consistent whatever edits the scene makes. */
public final class Distances {
  /** So that rounding cannot make an irrational estimate fall by more than its edge costs. */
  private static final double MARGIN = 0.999999;

  private final World world;
  private final Metric metric;
  private final double rate;

  public Distances(Scene scene) {
    this.world = scene.world();
    this.metric = Metric.forMovesOf(scene);
    double cheapest = scene.changes().cheapestRate(world);
    this.rate = world instanceof Grid && cheapest == 1 ? 1 : cheapest * MARGIN;
  }

  public double between(int a, int b) {
    if (!world.hasGeometry()) {
      return 0;
    }
    double dx = Math.abs(world.x(a) - world.x(b));
    return Cost.round(rate * metric.distance(dx, Math.abs(world.y(a) - world.y(b))));
  }
}
