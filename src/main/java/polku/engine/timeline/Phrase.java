package polku.engine.timeline;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.InputError;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.trace.Scope;

/**
 * Reads a moment written in words, such as "when (4, 2) is expanded in iteration 2", into the
 * fields that {@link Moment} looks for.
 */
final class Phrase {
  private static final List<String> OPENERS = List.of("when", "before", "after");
  private static final List<String> FILLERS = List.of("in", "of", "for", "at", "the", "first");
  private static final List<String> COUNTED =
      List.of(
          "iteration",
          "generation",
          "level",
          "round",
          "trip",
          "stage",
          "node",
          "agent",
          Scope.EXPANSION,
          Moment.TURN,
          "line",
          "visit");

  private final Tree written;
  private final List<String> words;
  private final List<Tree> fields = new ArrayList<>();
  private int at;

  private Phrase(Tree written) {
    this.written = written;
    this.words = Text.words(written.asText().replace('\n', ' '));
  }

  static boolean isStartOrEnd(Tree written) {
    return isStart(written) || isOnly("end", written);
  }

  static boolean isStart(Tree written) {
    return isOnly("start", written);
  }

  private static boolean isOnly(String word, Tree written) {
    return List.of(word, "the " + word).contains(Text.lowerCase(written.asText().trim()));
  }

  static Tree read(Tree written) {
    Phrase phrase = new Phrase(written);
    while (phrase.at < phrase.words.size()) {
      phrase.readPart();
    }
    Tree fields = Tree.fields(written.name(), written.location(), phrase.fields);
    if (fields.without(List.of(Moment.BEFORE)).asFields().isEmpty()) {
      throw phrase.unknown();
    }
    return fields;
  }

  private void readPart() {
    String word = word(at);
    int verb = nextVerb();
    if (OPENERS.contains(word)) {
      add(Moment.BEFORE, String.valueOf(word.equals(Moment.BEFORE)), 1);
    } else if (COUNTED.contains(word) && at + 1 < words.size() && verb != at + 1) {
      add(word, bare(words.get(at + 1)), 2);
    } else if (word.equals("collision")) {
      add(Occurrence.COLLISION.key(), Occurrence.ANY, 1);
    } else if (word.equals("improvement")) {
      add(Occurrence.IMPROVED.key(), Occurrence.ANY, 1);
    } else if (FILLERS.contains(word) && verb != at + 1) {
      at++;
    } else if (verb > at) {
      readClause(verb);
    } else if (word.equals("has") && word(at + 1).equals("planned")) {
      at += 2;
    } else {
      throw unknown();
    }
  }

  /** "X is expanded" and the like. The name may be several words. */
  private void readClause(int verb) {
    String subject = String.join(" ", words.subList(at, verb));
    int participle = word(verb + 1).equals("first") ? verb + 2 : verb + 1;
    String key =
        switch (word(participle)) {
          case "expanded", "closed" -> Occurrence.EXPANDED.key();
          case "opened", "reached", "seen" -> Occurrence.OPENED.key();
          case "improved", "reopened" -> Occurrence.IMPROVED.key();
          case "planned" -> "agent";
          default -> throw unknown();
        };
    add(key, subject, participle + 1 - at);
  }

  private int nextVerb() {
    for (int index = at; index < words.size(); index++) {
      if (word(index).equals("is") || word(index).equals("has")) {
        return index;
      }
    }
    return -1;
  }

  private void add(String key, String value, int wordsUsed) {
    fields.add(Tree.text(key, written.location(), value));
    at += wordsUsed;
  }

  private String word(int index) {
    return index < words.size() ? Text.lowerCase(bare(words.get(index))) : "";
  }

  private static String bare(String word) {
    return word.endsWith(",") ? word.substring(0, word.length() - 1) : word;
  }

  private InputError unknown() {
    return written.error("moment.unknown", Text.excerpt(written.asText()));
  }
}
