package polku.lesson;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.catalogue.SceneReader;
import polku.engine.format.WorldFile;
import polku.text.TextFiles;

/**
 * Opens the maps that a file names, by paths relative to that file.
 *
 * @param course the folder that they must be within, if any: lessons get passed between people, and
 *     must not publish files from elsewhere on the disk
 */
public record NearbyMaps(Path file, @Nullable Path course) implements SceneReader.MapFiles {
  @Override
  public WorldFile open(Tree path, @Nullable Tree terrainCosts) {
    String written = path.asText().trim();
    try {
      Path map = file.resolveSibling(written.replace('\\', '/')).normalize();
      if (course != null && !real(map).startsWith(real(course))) {
        throw path.error("file.outside-course", written);
      }
      String name = course == null ? map.toString() : written;
      return WorldFile.read(TextFiles.read(map, name, path.location()), name, terrainCosts);
    } catch (InvalidPathException e) {
      throw path.error("file.bad-name", Text.excerpt(written));
    }
  }

  /** With links followed, where the file exists to be asked. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      Path parent = path.toAbsolutePath().normalize().getParent();
      return parent == null ? path : real(parent).resolve(path.getFileName());
    }
  }
}
