package polku.browser;

import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import polku.engine.base.Messages;
import polku.engine.base.Tree;

/** The functions that {@code core.js} exports. Programs use them through {@code polku.js}. */
public final class Exports {
  private Exports() {}

  /** An engine that speaks in the given templates, by id. */
  @JSExport
  public static EngineHandle createEngine(JSObject templates) {
    Map<String, String> byId = new LinkedHashMap<>();
    for (Tree template : JsValues.toTree("messages", templates).asFields()) {
      byId.put(template.name(), template.asText());
    }
    return new EngineHandle(new Messages(byId));
  }
}
