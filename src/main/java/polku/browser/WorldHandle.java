package polku.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import polku.engine.format.WorldFile;

/** A world that has been read once, for any number of runs. */
public final class WorldHandle {
  private final WorldFile file;

  WorldHandle(WorldFile file) {
    this.file = file;
  }

  WorldFile file() {
    return file;
  }

  @JSExport
  public JSObject facts() {
    return JsValues.fromData(file.world().facts());
  }
}
