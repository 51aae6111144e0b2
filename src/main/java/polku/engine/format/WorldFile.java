package polku.engine.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Location;
import polku.engine.base.Numbers;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.mesh.format.MeshSettings;
import polku.engine.world.World;

/**
 * A world as it was read.
 *
 * @param agents those that the file gives, each as a scene would write it
 */
public record WorldFile(World world, List<Tree> agents) {
  /** Whether a file begins as some map does. Prose has several words to a line, or few dots. */
  public static boolean resembles(List<String> lines) {
    String first = String.join("\n", lines.subList(0, Math.min(lines.size(), 8))).trim();
    int letters = 0;
    for (int at = 0; at < first.length(); at++) {
      letters += Legend.isLetter(first.charAt(at)) ? 1 : 0;
    }
    boolean drawn = 3 * letters <= first.length() + 3 && first.indexOf(',') < 0;
    return MovingAiMap.hasHeader(lines) || CourseInstance.hasHeader(lines) || drawn;
  }

  /** By its name; or by a vertex near its start, which no row of a drawn map looks like. */
  public static boolean isObj(String text, String fileName) {
    if (Text.lowerCase(fileName).endsWith(".obj")) {
      return true;
    }
    for (String line :
        Text.lines(
            text.startsWith("type ") ? "" : text.substring(0, Math.min(text.length(), 20_000)))) {
      List<String> words = line.length() < 200 ? Text.words(line) : List.of();
      if (words.size() > 3
          && Text.lowerCase(words.get(0)).equals("v")
          && !Double.isNaN(Numbers.parse(words.get(3).replace(',', '.')))) {
        return true;
      }
    }
    return false;
  }

  /** Reads a file's text as an OBJ mesh, a Moving AI map, a course instance or a drawing. */
  public static WorldFile read(String text, String fileName, @Nullable Tree terrainCosts) {
    return read(text, new Location(fileName, 1), terrainCosts);
  }

  /** Reads text whose first line is at {@code start}. */
  public static WorldFile read(String text, Location start, @Nullable Tree terrainCosts) {
    if (isObj(text, start.source())) {
      return new WorldFile(MeshSettings.open(text, start, terrainCosts), List.of());
    }
    List<String> lines = Text.lines(text);
    boolean isInstance = CourseInstance.hasHeader(lines);
    if (!isInstance && !MovingAiMap.hasHeader(lines)) {
      return DrawnMap.read(lines, start, terrainCosts);
    }
    if (terrainCosts != null) {
      throw terrainCosts.error("map.terrain-needs-drawing");
    }
    return isInstance
        ? CourseInstance.read(lines, start)
        : new WorldFile(MovingAiMap.read(lines, start), List.of());
  }
}
