package polku.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import polku.engine.base.Data;
import polku.text.Digest;
import polku.text.Json;

/** CodeMirror's modules import each other by their npm names, which an import map resolves. */
final class EditorModules {
  private static final List<String> NAMES =
      List.of(
          "@codemirror/commands",
          "@codemirror/language",
          "@codemirror/lint",
          "@codemirror/search",
          "@codemirror/state",
          "@codemirror/view",
          "@lezer/common",
          "@lezer/highlight",
          "@lezer/lr",
          "@lezer/markdown",
          "@lezer/yaml",
          "@marijn/find-cluster-break",
          "crelt",
          "style-mod",
          "w3c-keyname");

  static final String IMPORT_MAP = importMap();

  /**
   * The one script that may stand in the page itself is named by its hash. No page may frame it.
   */
  static final String POLICY =
      Resource.STRICT
          + "; frame-ancestors 'none'; img-src 'self' data:; script-src 'self' 'sha256-"
          + Base64.getEncoder().encodeToString(Digest.sha256(IMPORT_MAP.getBytes(UTF_8)))
          + "'";

  private EditorModules() {}

  private static String importMap() {
    Data imports = new Data();
    for (String name : NAMES) {
      imports.with(name, "../vendor/codemirror/" + name.substring(name.indexOf('/') + 1) + ".js");
    }
    return Json.writeForPage(new Data().with("imports", imports));
  }
}
