package polku.engine.timeline;

import java.util.List;
import polku.engine.base.Message;

/**
 * One step, ready to be put into words.
 *
 * @param line the id of its line of pseudocode: the listing, a dot and the line's name
 * @param places those that the caption is about
 */
public record Step(String line, Message caption, List<Integer> places) {
  /** The id of the message that holds the line's text. */
  public String codeId() {
    int dot = line.indexOf('.');
    return line.substring(0, dot) + ".code" + line.substring(dot);
  }
}
