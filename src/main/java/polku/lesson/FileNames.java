package polku.lesson;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the names of a course's files and folders say: their order, slugs and default titles. */
final class FileNames {
  private static final Pattern NUMBERED = Pattern.compile("(\\d+)[-_. ]+(.+)");
  private static final Pattern LEADING_DIGITS = Pattern.compile("\\d+");
  private static final Pattern MARKDOWN_ENDING = Pattern.compile("(?i)\\.(md|markdown)$");

  /** By leading number, so that 2 is before 10, and then by name. */
  static final Comparator<Path> ORDER =
      Comparator.comparing(FileNames::number, Comparator.nullsLast(Comparator.naturalOrder()))
          .thenComparing(FileNames::name);

  private FileNames() {}

  static boolean isMarkdown(Path file) {
    return MARKDOWN_ENDING.matcher(name(file)).find();
  }

  static boolean isHidden(Path file) {
    return name(file).startsWith(".") || name(file).startsWith("_");
  }

  static String slug(Path file) {
    String bare = MARKDOWN_ENDING.matcher(name(file)).replaceFirst("");
    Matcher numbered = NUMBERED.matcher(bare);
    return numbered.matches() ? numbered.group(2) : bare;
  }

  static String title(String slug) {
    String words = slug.replace('-', ' ').replace('_', ' ');
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  private static @Nullable BigInteger number(Path file) {
    Matcher digits = LEADING_DIGITS.matcher(name(file));
    return digits.lookingAt() ? new BigInteger(digits.group()) : null;
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
