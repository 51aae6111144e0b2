package polku.engine.search;

import org.jspecify.annotations.Nullable;
import polku.engine.base.Message;
import polku.engine.scene.Scene;
import polku.engine.world.Change;
import polku.engine.world.Grid;
import polku.engine.world.Terrain;

/**
 * Which cells of a uniform grid an agent may be on, for the searches that scan the map themselves.
 * A border of closed cells spares every scan its test for the edge, so cells here have indexes of
 * their own.
 */
public final class OpenCells {
  private final int width;
  private final boolean[] open;

  private OpenCells(Grid grid, Terrain.Medium medium) {
    this.width = grid.width();
    this.open = new boolean[(width + 2) * (grid.height() + 2)];
    for (int place = 0; place < grid.size(); place++) {
      open[indexOf(place)] = grid.terrainAt(place).medium() == medium;
    }
  }

  public static OpenCells of(Situation situation) {
    Grid grid = (Grid) situation.context().world();
    Terrain.Medium medium = grid.terrainAt(situation.from()).medium();
    return grid.kept(medium.name(), OpenCells.class, () -> new OpenCells(grid, medium));
  }

  /** Such searches take a cell to be either free or not, and the agent to fit in one. */
  public static @Nullable Message objection(Scene scene) {
    boolean costly = ((Grid) scene.world()).hasCostlyGround();
    for (Change change : scene.changes().all()) {
      costly |= change.value() == Grid.MUD;
    }
    if (costly) {
      return Message.of("objection.costs");
    }
    return scene.agents().get(0).size() > 1 ? Message.of("objection.size") : null;
  }

  public boolean[] open() {
    return open;
  }

  /** What to add to an index to go one row down. */
  public int down() {
    return width + 2;
  }

  public int indexOf(int place) {
    return place + 2 * (place / width) + width + 3;
  }

  public int placeOf(int index) {
    return index - 2 * (index / (width + 2) - 1) - width - 3;
  }
}
