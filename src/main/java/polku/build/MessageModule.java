package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import polku.text.Json;
import polku.text.MessageFiles;

/** A step of the build: writes the messages as a JavaScript module, beside the compiled engine. */
public final class MessageModule {
  /** What only the server and the command line say need not be downloaded. */
  private static final List<String> JVM_ONLY = List.of("site.", "cli.", "lesson.");

  private MessageModule() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, String> templates = new LinkedHashMap<>(MessageFiles.ENGLISH.templates());
    templates.keySet().removeIf(id -> JVM_ONLY.stream().anyMatch(id::startsWith));
    Files.writeString(Path.of(arguments[0]), "export default " + Json.write(templates) + ";\n");
  }
}
