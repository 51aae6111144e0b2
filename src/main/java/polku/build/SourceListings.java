package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import polku.text.Json;

/**
 * Publishes the algorithms' source for the player's Java tab. A comment {@code // @line ID …} ties
 * the statement below it to lines of pseudocode; {@code *.pop} stands for that line of any listing.
 */
public final class SourceListings {
  private static final Pattern MARKER = Pattern.compile("\\s*// @line (.+)");

  private final Map<String, List<Object>> index = new TreeMap<>();
  private final Path output;

  private SourceListings(Path output) {
    this.output = output;
  }

  /** Takes the folder of the sources, and the folder to write to. */
  public static void main(String[] arguments) throws IOException {
    SourceListings listings = new SourceListings(Files.createDirectories(Path.of(arguments[1])));
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        listings.add(file);
      }
    }
    Files.writeString(listings.output.resolve("index.json"), Json.write(listings.index));
  }

  private void add(Path file) throws IOException {
    String name = file.getFileName().toString().replace(".java", "");
    List<String> source = Files.readAllLines(file);
    List<String> shown = new ArrayList<>();
    boolean marked = false;
    for (int at = 0; at < source.size(); at++) {
      String line = source.get(at);
      Matcher marker = MARKER.matcher(line);
      if (marker.matches()) {
        List<Object> place = List.of(name, shown.size(), statementLength(source, at + 1));
        for (String id : marker.group(1).split(" ", -1)) {
          if (index.put(id, place) != null) {
            throw new IllegalStateException(file + ": a second marker for " + id);
          }
        }
        marked = true;
      } else if (!shown.isEmpty() || !line.matches("(package|import) .*|")) {
        shown.add(line);
      }
    }
    if (marked) {
      Files.writeString(output.resolve(name + ".json"), Json.write(shown));
    }
  }

  private static int statementLength(List<String> source, int first) {
    int last = first;
    while (!source.get(last).matches(".*[;{]")) {
      last++;
    }
    return last - first + 1;
  }
}
