package polku.engine.base;

/** Where input came from: a file or a flag, and a line from 1, or 0 where there is none. */
public record Location(String source, int line) {
  public static final Location NOWHERE = new Location("", 0);

  public static Location of(String source) {
    return new Location(source, 0);
  }

  public Location below(int lines) {
    return line == 0 ? this : new Location(source, line + lines);
  }

  /** What goes before a message about this place: {@code "file:line: "}, or what is known of it. */
  public String prefix() {
    if (source.isEmpty()) {
      return "";
    }
    return line == 0 ? source + ": " : source + ":" + line + ": ";
  }
}
