package polku.lesson;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kinds of a course's files that a browser is trusted to show. Any other is a download. */
public final class MediaTypes {
  private static final Map<String, String> BY_ENDING =
      Map.of(
          "png", "image/png",
          "jpg", "image/jpeg",
          "jpeg", "image/jpeg",
          "gif", "image/gif",
          "webp", "image/webp",
          "avif", "image/avif",
          "svg", "image/svg+xml",
          "txt", "text/plain; charset=utf-8");

  private MediaTypes() {}

  public static @Nullable String of(String name) {
    return BY_ENDING.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }
}
