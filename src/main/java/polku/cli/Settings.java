package polku.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.base.Tree;

/** The options given with {@code --set}. */
final class Settings {
  @Option(names = "--set", paramLabel = "NAME=VALUE")
  private List<String> settings = new ArrayList<>();

  /** The field {@code options} of a scene, or nothing if none is set. */
  List<Tree> fields() {
    List<Tree> options = new ArrayList<>();
    Location set = Location.of("--set");
    for (String setting : settings) {
      int equals = setting.indexOf('=');
      if (equals < 1) {
        throw new InputError(set, "cli.bad-setting", setting);
      }
      options.add(
          Tree.text(setting.substring(0, equals).trim(), set, setting.substring(equals + 1)));
    }
    return options.isEmpty() ? List.of() : List.of(Tree.fields("options", set, options));
  }
}
