package polku.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import polku.lesson.SampleCourse;
import polku.text.MessageFiles;

@Command(name = "new")
final class NewCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR")
  private Path folder = Path.of("");

  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() {
    SampleCourse.writeTo(folder);
    String name =
        folder.toString().contains(" ") ? '"' + folder.toString() + '"' : folder.toString();
    requireNonNull(command)
        .commandLine()
        .getOut()
        .println(MessageFiles.ENGLISH.text("cli.made", name));
    return Polku.RAN;
  }
}
