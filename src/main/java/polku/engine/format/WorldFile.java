package polku.engine.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Location;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.world.World;

/**
 * A world as it was read.
 *
 * @param agents those drawn on it with letters, each as a scene would write it
 */
public record WorldFile(World world, List<Tree> agents) {
  /** Reads a file's text as a Moving AI map if it has that header, or else as a drawing. */
  public static WorldFile read(String text, String fileName, @Nullable Tree terrainCosts) {
    return read(text, new Location(fileName, 1), terrainCosts);
  }

  /** Reads text whose first line is at {@code start}. */
  public static WorldFile read(String text, Location start, @Nullable Tree terrainCosts) {
    List<String> lines = Text.lines(text);
    if (!MovingAiMap.hasHeader(lines)) {
      return DrawnMap.read(lines, start, terrainCosts);
    }
    if (terrainCosts != null) {
      throw terrainCosts.error("map.terrain-needs-drawing");
    }
    return new WorldFile(MovingAiMap.read(lines, start), List.of());
  }
}
