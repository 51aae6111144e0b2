package polku.lesson;

import java.math.BigInteger;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the names of a course's files and folders say: their order, slugs and default titles. */
final class FileNames {
  private static final Pattern NUMBERED = Pattern.compile("(\\d+)([-_. ]+)(.+)");
  private static final Pattern LEADING_DIGITS = Pattern.compile("\\d+");
  private static final Pattern MARKDOWN_ENDING = Pattern.compile("(?i)\\.(md|markdown)$");
  private static final int LONGEST_SLUG = 50;

  /** By leading number, so that 2 is before 10, and then by name. */
  static final Comparator<Path> ORDER =
      Comparator.comparing(FileNames::number, Comparator.nullsLast(Comparator.naturalOrder()))
          .thenComparing(CourseFolder::nameOf);

  private FileNames() {}

  static boolean isMarkdown(String name) {
    return MARKDOWN_ENDING.matcher(name).find();
  }

  static boolean isHidden(Path file) {
    String name = CourseFolder.nameOf(file);
    return name.startsWith(".") || name.startsWith("_");
  }

  static String slug(Path file) {
    return slug(CourseFolder.nameOf(file));
  }

  /** macOS stores "ä" as two characters, and a link has it as one. */
  static String slug(String name) {
    return Normalizer.normalize(stem(name), Normalizer.Form.NFC);
  }

  private static String stem(String name) {
    String bare = MARKDOWN_ENDING.matcher(name).replaceFirst("");
    Matcher numbered = NUMBERED.matcher(bare);
    return numbered.matches() ? numbered.group(3) : bare;
  }

  static String title(String slug) {
    String words = slug.replace('-', ' ').replace('_', ' ');
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  static String slugFor(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replace("*", " star")
            .replaceAll("[^\\p{L}\\p{N}]+", "-");
    return words.substring(0, Math.min(words.length(), LONGEST_SLUG)).replaceAll("^-|-$", "");
  }

  /** A file's name with another slug, and the same number and ending. */
  static String withSlug(String name, String slug) {
    String bare = MARKDOWN_ENDING.matcher(name).replaceFirst("");
    return bare.substring(0, bare.length() - stem(name).length())
        + slug
        + name.substring(bare.length());
  }

  static String withNumber(String name, String number) {
    String bare = MARKDOWN_ENDING.matcher(name).replaceFirst("");
    Matcher numbered = NUMBERED.matcher(bare);
    return number + (numbered.matches() ? name.substring(numbered.end(1)) : "-" + name);
  }

  /** The numbers that files have, if each has its own; or else 1, 2, 3, …. */
  static List<String> numbersFor(List<Path> files) {
    List<String> own = new ArrayList<>();
    for (Path file : files) {
      Matcher numbered =
          NUMBERED.matcher(MARKDOWN_ENDING.matcher(CourseFolder.nameOf(file)).replaceFirst(""));
      if (numbered.matches()) {
        own.add(numbered.group(1));
      }
    }
    boolean distinct = own.stream().map(BigInteger::new).distinct().count() == files.size();
    return distinct
        ? own
        : IntStream.rangeClosed(1, files.size()).mapToObj(String::valueOf).toList();
  }

  static String numberAfter(List<Path> files) {
    return files.stream()
        .map(FileNames::number)
        .filter(Objects::nonNull)
        .reduce(BigInteger.ZERO, BigInteger::max)
        .add(BigInteger.ONE)
        .toString();
  }

  private static @Nullable BigInteger number(Path file) {
    Matcher digits = LEADING_DIGITS.matcher(CourseFolder.nameOf(file));
    return digits.lookingAt() ? new BigInteger(digits.group()) : null;
  }
}
