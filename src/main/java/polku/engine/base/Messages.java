package polku.engine.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts messages into words. In a template, <code>{0}</code> is the first argument, <code>
 * {0|turn|turns}</code> picks a form by whether it is 1, and <code>**</code> surrounds emphasis. An
 * argument is text, a number, another message or a list of these.
 */
public final class Messages {
  private final Map<String, String> templates;

  public Messages(Map<String, String> templates) {
    this.templates = Collections.unmodifiableMap(new LinkedHashMap<>(templates));
  }

  /** Every template by its id, in the order of the message files. */
  public Map<String, String> templates() {
    return templates;
  }

  public boolean has(String id) {
    return templates.containsKey(id);
  }

  public String text(String id, Object... arguments) {
    return text(Message.of(id, arguments));
  }

  public String text(Message message) {
    return String.join("", spans(message));
  }

  /** The text in pieces, plain and emphasised by turns. Only a template can start emphasis. */
  public List<String> spans(Message message) {
    List<String> spans = new ArrayList<>();
    StringBuilder last = new StringBuilder();
    write(message, spans, last);
    spans.add(last.toString());
    return spans;
  }

  private void write(Message message, List<String> spans, StringBuilder span) {
    String template = templates.get(message.id());
    if (template == null) {
      throw new IllegalStateException("No message has the id " + message.id());
    }
    int at = 0;
    while (at < template.length()) {
      if (template.startsWith("**", at)) {
        spans.add(span.toString());
        span.setLength(0);
        at += 2;
      } else if (startsPlaceholder(template, at)) {
        int end = template.indexOf('}', at);
        Object argument = message.arguments().get(template.charAt(at + 1) - '0');
        if (argument instanceof Message inner) {
          write(inner, spans, span);
        } else {
          span.append(fill(Text.split(template.substring(at + 1, end), '|'), argument));
        }
        at = end + 1;
      } else {
        span.append(template.charAt(at++));
      }
    }
  }

  private static boolean startsPlaceholder(String template, int at) {
    return template.charAt(at) == '{'
        && at + 2 < template.length()
        && Text.isDigit(template.charAt(at + 1));
  }

  private String fill(List<String> placeholder, Object argument) {
    if (placeholder.size() == 1) {
      return words(argument);
    }
    boolean one = argument instanceof List<?> list ? list.size() == 1 : words(argument).equals("1");
    return placeholder.get(one ? 1 : 2);
  }

  private String words(Object argument) {
    if (argument instanceof Message message) {
      return text(message);
    }
    if (argument instanceof Number number) {
      return Numbers.format(number.doubleValue());
    }
    if (argument instanceof List<?> list) {
      List<String> items = new ArrayList<>();
      list.forEach(item -> items.add(words(item)));
      if (items.size() < 2) {
        return String.join("", items);
      }
      int last = items.size() - 1;
      return text("list.and", String.join(", ", items.subList(0, last)), items.get(last));
    }
    return argument.toString();
  }
}
