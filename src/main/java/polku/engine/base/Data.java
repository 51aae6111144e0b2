package polku.engine.base;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Named values on their way out of the engine, to become JSON or a JavaScript object. A value is a
 * string, a number, a boolean, a list, an array of ints or doubles, or more data.
 */
public final class Data {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Adds a field, unless the value is null. */
  public Data with(String name, @Nullable Object value) {
    if (value != null) {
      fields.put(name, value instanceof Double number ? Numbers.data(number) : value);
    }
    return this;
  }

  public Data withAll(Data other) {
    fields.putAll(other.fields);
    return this;
  }

  public Map<String, Object> fields() {
    return Collections.unmodifiableMap(fields);
  }
}
