package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import polku.text.MessageFiles;

/** A step of the build: writes the messages as JavaScript modules, in the engine's folder. */
public final class MessageModule {
  private MessageModule() {}

  public static void main(String[] arguments) throws IOException {
    Files.writeString(
        Path.of(arguments[0], "messages.js"), MessageFiles.asModule(MessageFiles.ENGLISH, false));
    Files.writeString(
        Path.of(arguments[0], "mesh-messages.js"),
        MessageFiles.asModule(MessageFiles.ENGLISH, true));
  }
}
