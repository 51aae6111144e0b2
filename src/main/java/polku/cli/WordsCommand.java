package polku.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import polku.text.Json;
import polku.text.MessageFiles;

/** Prints the product's words as a file that a course can translate. */
@Command(name = "words")
final class WordsCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(command).commandLine().getOut();
    MessageFiles.ENGLISH
        .templates()
        .forEach(
            (id, template) -> {
              if (!id.startsWith("cli.") && !id.equals("site.language")) {
                out.println(id + ": " + Json.write(template));
              }
            });
    return Polku.RAN;
  }
}
