package polku.site;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The scripts, styles and fonts that ship with Polku. */
final class Assets {
  private static final Pattern NAME =
      Pattern.compile(
          "(?!templates/)[\\w-]+(?:/[\\w-]+(?:\\.\\d+|(?:\\.module|\\.core)?\\.min)?)*\\.(\\w+)");
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "json", "application/json",
          "woff2", "font/woff2");

  private Assets() {}

  static @Nullable Resource find(String path) {
    Matcher name = NAME.matcher(path);
    String type = name.matches() ? MEDIA_TYPES.get(name.group(1)) : null;
    if (type == null) {
      return null;
    }
    byte[] bytes = read(path);
    return bytes == null ? null : new Resource(bytes, type, Resource.STRICT, read(path + ".br"));
  }

  private static byte @Nullable [] read(String path) {
    try (InputStream in = Assets.class.getResourceAsStream("/web/" + path)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
