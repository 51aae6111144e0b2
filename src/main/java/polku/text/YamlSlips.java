package polku.text;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.base.Text;
import polku.engine.catalogue.SceneReader;

/**
 * The slips that people and word processors make in YAML. Of some the parser names neither the
 * cause nor the cure, and others it reads as something that nobody meant.
 */
final class YamlSlips {
  private static final Pattern CURLY_QUOTED = Pattern.compile("[“„”]([^“„”]*)[“”]|‘([^‘’]*)’");

  /** A comma or a # inside curly quotes ends the value, since YAML sees no quotes. */
  private static final Pattern CUT_SHORT = Pattern.compile("[“„][^“”\"]*|‘[^’']*");

  private static final Pattern ODD_START =
      Pattern.compile("[^:]*: +(?:([*@`%])|(\\{\\d)|(\\[)[^]]*]\\().*");
  static final List<String> SENTENCES =
      List.of("text", "hint", "explanation", "feedback", "title", "summary", "description");

  private YamlSlips() {}

  /** The likely cause of a syntax error, which may lie a line or two before where it is noticed. */
  static @Nullable InputError behind(
      String problem, List<String> lines, int noticed, Location start) {
    for (int at = Math.max(0, noticed - 2); at <= noticed; at++) {
      if (lines.get(at).matches("( *|[\\w .-]*:)\u00a0.*")) {
        return new InputError(start.below(at), "yaml.no-break-space");
      }
      if (lines.get(at).matches(" *[–—•] \\w+:.*")) {
        return new InputError(start.below(at), "yaml.long-dash");
      }
    }
    String line = lines.get(noticed);
    Location location = start.below(noticed);
    Matcher odd = ODD_START.matcher(line);
    if (line.matches(" *\t.*")) {
      return new InputError(location, "yaml.tab");
    }
    if (line.matches(".*[:,\\[{-] *[“‘„”].*")) {
      return new InputError(location, "yaml.curly-quotes");
    }
    if (odd.matches()) {
      String first = line.substring(line.indexOf(':') + 1).strip().substring(0, 1);
      return new InputError(location, "yaml.needs-quotes", first);
    }
    boolean twoColons = problem.startsWith("mapping values") && line.matches(".*: .*:( .*)?");
    return twoColons ? new InputError(location, "yaml.colon") : null;
  }

  /**
   * Curly quotes around a whole value were meant as straight ones, and a word processor bent them.
   */
  static String unquoted(ScalarEvent scalar, Location location) {
    String value = scalar.getValue();
    if (scalar.getScalarStyle() != ScalarStyle.PLAIN) {
      return value;
    }
    if (CUT_SHORT.matcher(value).matches()) {
      throw new InputError(location, "yaml.curly-quotes");
    }
    Matcher quoted = CURLY_QUOTED.matcher(value);
    return quoted.matches() ? requireNonNullElse(quoted.group(1), quoted.group(2)) : value;
  }

  static void checkValue(
      ScalarEvent scalar, String key, Location ofKey, Location ofValue, String text) {
    if (scalar.getScalarStyle() != ScalarStyle.PLAIN || scalar.getValue().isEmpty()) {
      return;
    }
    if (key.equals("map")
        && ofValue.line() > ofKey.line()
        && !SceneReader.isPath(scalar.getValue())) {
      throw new InputError(ofKey, "yaml.drawing-needs-bar");
    }
    if (SENTENCES.contains(key)) {
      int end = text.offsetByCodePoints(0, scalar.getEndMark().map(Mark::getIndex).orElse(0));
      if (text.startsWith(" #", end) && !text.startsWith(" # ", end)) {
        throw new InputError(ofValue, "yaml.hash");
      }
    }
  }

  /** A key with not even a colon after it is the rest of a value that had a comma. */
  static void checkKey(ScalarEvent key, Event value, Location location) {
    boolean isAbsent =
        value instanceof ScalarEvent scalar
            && scalar.getValue().isEmpty()
            && scalar.getScalarStyle() == ScalarStyle.PLAIN
            && hasNoColon(key);
    if (isAbsent) {
      throw new InputError(location, "yaml.comma", Text.excerpt(key.getValue()));
    }
  }

  private static boolean hasNoColon(ScalarEvent key) {
    Mark end = key.getEndMark().orElseThrow();
    int[] buffer = end.getBuffer();
    int at = end.getPointer();
    while (at < buffer.length && buffer[at] == ' ') {
      at++;
    }
    return at < buffer.length && buffer[at] != ':';
  }
}
