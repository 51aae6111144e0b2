package polku.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import polku.engine.agents.Replay;
import polku.engine.base.Data;
import polku.engine.base.Messages;
import polku.engine.base.Pool;
import polku.engine.base.Tree;
import polku.engine.catalogue.Catalogue;
import polku.engine.catalogue.Run;
import polku.engine.catalogue.SceneReader;
import polku.engine.catalogue.SceneReader.MapFiles;
import polku.engine.experiment.Experiment;
import polku.engine.format.WorldFile;
import polku.engine.scene.Scene;

/** Reads worlds and starts runs. Its runs share one pool of memory. */
public final class EngineHandle {
  private final Messages messages;
  private final Pool pool = new Pool();

  EngineHandle(Messages messages) {
    this.messages = messages;
  }

  @JSExport
  public WorldHandle loadWorld(String text, String fileName) {
    return JsValues.guarded(messages, () -> new WorldHandle(WorldFile.read(text, fileName, null)));
  }

  /** Reads the world that a scene states, and nothing else of it. */
  @JSExport
  public WorldHandle worldOf(JSObject scene) {
    return JsValues.guarded(
        messages,
        () ->
            new WorldHandle(SceneReader.readWorld(JsValues.toTree("scene", scene), MapFiles.NONE)));
  }

  /** The catalogue, and last the replay of a plan. */
  @JSExport
  public JSObject algorithms() {
    List<Data> described = new ArrayList<>();
    Catalogue.all().forEach(algorithm -> described.add(algorithm.toData(messages)));
    described.add(Replay.ALGORITHM.toData(messages));
    return JsValues.fromData(described);
  }

  @JSExport
  public WorkbenchHandle workbench() {
    return new WorkbenchHandle(messages, pool);
  }

  @JSExport
  public ExercisesHandle exercises() {
    return new ExercisesHandle(messages, pool);
  }

  @JSExport
  public ExperimentHandle experiment(JSObject definition) {
    return JsValues.guarded(
        messages,
        () ->
            new ExperimentHandle(
                new Experiment(JsValues.toTree("experiment", definition), messages, pool)
                    .timedBy(() -> System.nanoTime() / 1e3),
                messages));
  }

  /** Starts a scene that states its own world. */
  @JSExport
  public RunHandle start(JSObject scene, boolean record) {
    return start(() -> SceneReader.read(JsValues.toTree("scene", scene), MapFiles.NONE), record);
  }

  @JSExport
  public RunHandle startIn(WorldHandle world, JSObject scene, boolean record) {
    return start(
        () -> {
          Tree written = JsValues.toTree("scene", scene);
          for (String key : List.of("map", "graph", "terrain")) {
            if (written.find(key) != null) {
              throw written.error("scene.two-worlds", key, "world");
            }
          }
          Tree mesh = written.find("mesh");
          return SceneReader.read(
              written,
              mesh == null ? world.file() : SceneReader.withMesh(mesh, world.file().world()));
        },
        record);
  }

  private RunHandle start(Supplier<Scene> scene, boolean record) {
    Run.Recording recording = record ? Run.Recording.STANDARD : null;
    return JsValues.guarded(
        messages, () -> new RunHandle(new Run(scene.get(), recording, messages, pool), messages));
  }
}
