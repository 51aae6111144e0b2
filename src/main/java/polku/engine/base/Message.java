package polku.engine.base;

import java.util.List;

/** Something to say, not yet put into words: the id of a template and its arguments. */
public record Message(String id, List<Object> arguments) {
  public static Message of(String id, Object... arguments) {
    return new Message(id, List.of(arguments));
  }
}
