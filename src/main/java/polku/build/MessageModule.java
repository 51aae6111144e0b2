package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import polku.text.MessageFiles;

/** A step of the build: writes the messages as a JavaScript module, beside the compiled engine. */
public final class MessageModule {
  private MessageModule() {}

  public static void main(String[] arguments) throws IOException {
    Files.writeString(Path.of(arguments[0]), MessageFiles.asModule(MessageFiles.ENGLISH));
  }
}
