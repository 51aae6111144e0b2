package polku.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.InputError;
import polku.engine.base.Numbers;
import polku.engine.base.Spelling;
import polku.engine.base.Tree;
import polku.text.Json;

/** Holds a result against what a scene's {@code expect} says of it. */
public final class Expectation {
  /** A cost may be written to two decimals, as captions show it. */
  private static final double TOLERANCE = 0.0051;

  private Expectation() {}

  public static List<InputError> faults(@Nullable Tree expect, Data result) {
    List<InputError> faults = new ArrayList<>();
    for (Tree field : expect == null ? List.<Tree>of() : expect.asFields()) {
      Object actual = result.fields().get(field.name());
      if (actual == null) {
        faults.add(
            field.error(
                "lesson.no-such-field",
                field.name(),
                Spelling.hint(field.name(), List.copyOf(result.fields().keySet()))));
      } else if (!agrees(field, actual)) {
        faults.add(
            field.error("lesson.unexpected", field.name(), plain(field.toData()), plain(actual)));
      }
    }
    return faults;
  }

  private static boolean agrees(Tree expected, Object actual) {
    if (actual instanceof List<?> items) {
      return expected.isList()
          && expected.asList().size() == items.size()
          && IntStream.range(0, items.size())
              .allMatch(i -> agrees(expected.asList().get(i), items.get(i)));
    }
    if (!expected.isText()) {
      return false;
    }
    return actual instanceof Number number
        ? Math.abs(Numbers.parse(expected.asText()) - number.doubleValue()) <= TOLERANCE
        : expected.asText().equals(actual.toString());
  }

  private static String plain(Object value) {
    return value instanceof Data ? Json.write(value) : value.toString();
  }
}
