package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A step of the build: takes the documentation and the indentation out of the page's own scripts,
 * which is a third of their download. Every line keeps its number, so errors still point at the
 * source.
 */
public final class BareScripts {
  private static final Pattern DOC_COMMENT = Pattern.compile("(?s)/\\*\\*\\s.*?\\*/");
  private static final Pattern LINE_COMMENT_OR_INDENT = Pattern.compile("(?m)^ *// .*|^ +");

  /** Libraries are left as their makers ship them, and the public API as its users read it. */
  private static final List<String> LEFT_ALONE = List.of("vendor", "engine");

  private BareScripts() {}

  public static void main(String[] arguments) throws IOException {
    Path web = Path.of(arguments[0]);
    try (Stream<Path> files = Files.walk(web)) {
      for (Path file : files.filter(each -> each.toString().matches(".*\\.(js|css)")).toList()) {
        if (!LEFT_ALONE.contains(web.relativize(file).getName(0).toString())) {
          Files.writeString(file, bare(Files.readString(file)));
        }
      }
    }
  }

  static String bare(String source) {
    String undocumented =
        DOC_COMMENT.matcher(source).replaceAll(comment -> comment.group().replaceAll("[^\n]", ""));
    return LINE_COMMENT_OR_INDENT.matcher(undocumented).replaceAll("");
  }
}
