package polku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.Messages;
import polku.engine.trace.Generator;
import polku.engine.world.Grid;
import polku.engine.world.NamedGraph;

/**
 * An entry of the catalogue. Its words are in the message file named after its id.
 *
 * @param worlds the kinds of world that it accepts
 * @param start makes the generator, which records nothing until it is advanced
 */
public record Algorithm(
    String id,
    boolean manyAgents,
    List<String> worlds,
    List<Option> options,
    Function<Scene, Outline> outline,
    Function<Context, Generator<Result>> start,
    Objection objection) {
  /** Why an algorithm cannot run a scene whose kind of world it accepts, or null if it can. */
  public interface Objection {
    Objection NONE = scene -> null;

    @Nullable Message to(Scene scene);
  }

  public Algorithm(
      String id,
      boolean manyAgents,
      List<String> worlds,
      List<Option> options,
      Function<Scene, Outline> outline,
      Function<Context, Generator<Result>> start) {
    this(id, manyAgents, worlds, options, outline, start, Objection.NONE);
  }

  /** For what needs no more of a world than its graph. */
  public static final List<String> ANY_WORLD = List.of(Grid.KIND, NamedGraph.KIND);

  public Data toData(Messages messages) {
    List<Data> described = new ArrayList<>();
    options.forEach(option -> described.add(option.toData(messages)));
    return new Data()
        .with("id", id)
        .with("name", messages.text(id + ".name"))
        .with("summary", messages.text(id + ".summary"))
        .with("manyAgents", manyAgents)
        .with("worlds", worlds)
        .with("options", described);
  }
}
