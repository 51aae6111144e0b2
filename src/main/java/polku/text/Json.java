package polku.text;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import polku.engine.base.Data;

/** Writes the engine's {@link Data} as JSON, on one line. */
public final class Json {
  private static final Gson FOR_PAGES = builder().create();
  private static final Gson PLAIN = builder().disableHtmlEscaping().create();

  private Json() {}

  private static GsonBuilder builder() {
    JsonSerializer<Data> asFields = (data, type, context) -> context.serialize(data.fields());
    return new GsonBuilder().registerTypeAdapter(Data.class, asFields);
  }

  public static String write(Object value) {
    return PLAIN.toJson(value);
  }

  /** With no character that could end the script element around it. */
  public static String writeForPage(Object value) {
    return FOR_PAGES.toJson(value);
  }
}
