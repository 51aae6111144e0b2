package polku.lesson;

import java.util.Set;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/**
 * Finds {@code $…$} and {@code $$…$$} in running text. A single dollar must touch its formula, and
 * the closing one must not touch a digit, so that "$5 and $10" stays money.
 */
final class DollarMaths implements InlineContentParserFactory {
  @Override
  public Set<Character> getTriggerCharacters() {
    return Set.of('$');
  }

  @Override
  public InlineContentParser create() {
    return DollarMaths::parse;
  }

  private static ParsedInline parse(InlineParserState state) {
    Scanner scanner = state.scanner();
    int dollars = scanner.matchMultiple('$');
    if (dollars > 2 || (dollars == 1 && Character.isWhitespace(scanner.peek()))) {
      return ParsedInline.none();
    }
    Position start = scanner.position();
    while (scanner.hasNext() && scanner.peek() != '$' && scanner.peek() != '`') {
      scanner.next('\\');
      scanner.next();
    }
    Position end = scanner.position();
    boolean touches = !Character.isWhitespace(scanner.peekPreviousCodePoint());
    if (scanner.matchMultiple('$') != dollars
        || (dollars == 1 && (!touches || Character.isDigit(scanner.peek())))) {
      return ParsedInline.none();
    }
    String tex = scanner.getSource(start, end).getContent();
    return ParsedInline.of(new Blocks.Maths(tex, dollars == 2), scanner.position());
  }
}
