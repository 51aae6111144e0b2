package polku.engine.mesh.route;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.Data;
import polku.engine.base.Location;
import polku.engine.base.Pool;
import polku.engine.base.Tree;
import polku.engine.mesh.NavMesh;
import polku.engine.mesh.Vec;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Changes;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Options;
import polku.engine.scene.Result;
import polku.engine.scene.Scene;
import polku.engine.scene.Status;
import polku.engine.search.Finder;
import polku.engine.search.SingleAgent;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;

/** Runs the searches on meshes. They are unchanged: only what follows a search is new. */
public final class MeshSearch {
  /** The path that the character walks. */
  public static final Layer TRACK = new Layer("track", Layer.Kind.TRACK);

  /** A* between the corners of the walls, which is exact. */
  public static final Algorithm VISIBILITY =
      new Algorithm(
          Visibility.ID,
          false,
          List.of(MeshWorld.KIND),
          List.of(Options.TIES, Options.BUDGET),
          scene -> PathMaker.outline(Finder.ASTAR.outline(), scene),
          context -> start(context, Finder.ASTAR),
          Visibility::objection);

  private MeshSearch() {}

  /** A search's catalogue entry, taking meshes too. */
  public static Algorithm widen(Algorithm plain, Finder finder) {
    List<String> worlds = new ArrayList<>(plain.worlds());
    worlds.add(MeshWorld.KIND);
    List<Option> options = new ArrayList<>(plain.options());
    options.addAll(MeshOptions.ALL);
    return new Algorithm(
        plain.id(),
        false,
        worlds,
        options,
        scene ->
            scene.world() instanceof MeshWorld
                ? PathMaker.outline(finder.outline(), scene)
                : plain.outline().apply(scene),
        context -> {
          if (context.world() instanceof MeshWorld) {
            return start(context, finder);
          }
          for (Option option : MeshOptions.ALL) {
            if (context.options().isWritten(option)) {
              context.warn("mesh.option-unused", option.name());
            }
          }
          return plain.start().apply(context);
        },
        plain.objection());
  }

  private static Generator<Result> start(Context context, Finder finder) {
    ((MeshWorld) context.world()).notes().forEach(context::warn);
    SingleAgent search = new SingleAgent(context, finder, route -> new PathMaker(context, route));
    return new Generator<>() {
      @Override
      public boolean advance() {
        return search.advance();
      }

      /** A map has its price even when no path is found on it. */
      @Override
      public Result result() {
        Result result = search.result();
        if (result.status() != Status.SOLVED
            && context.options().isWritten(MeshOptions.REPRESENTATION)) {
          Roadmap map = ((MeshWorld) context.world()).roadmap();
          result.fields().withAll(map.criteria(map.anchors.get(0)).toData());
        }
        return result;
      }
    };
  }

  /** The corners of the path that A* and the funnel find, unseen; none if there is no path. */
  public static List<Vec> pathOn(NavMesh mesh, Vec from, Vec to) {
    Algorithm astar = widen(SingleAgent.using(Finder.ASTAR), Finder.ASTAR);
    Options options = new Options(astar, null);
    MeshWorld world =
        new MeshWorld(mesh, List.of(), new Data())
            .between(mesh.locate(from), mesh.locate(to), astar, options);
    Scene scene =
        new Scene(
            world, astar, options, List.of(world.agent("A")), 0, null, null, Changes.NONE, null);
    Result result =
        start(new Context(scene, new Recorder(null), new Pool()), Finder.ASTAR).finish();
    List<Vec> corners = new ArrayList<>();
    if (result.status() == Status.SOLVED) {
      Tree path =
          Tree.of("path", Location.NOWHERE, requireNonNull(result.fields().fields().get("path")));
      path.asList().forEach(corner -> corners.add(Vec.read(corner)));
    }
    return corners;
  }

  /** A line through points, as rows of {@link Layer.Kind#STROKES}. */
  public static double[] strokes(List<Vec> line) {
    List<Vec> ends = new ArrayList<>();
    for (int i = 1; i < line.size(); i++) {
      ends.add(line.get(i - 1));
      ends.add(line.get(i));
    }
    return Vec.flatten(ends);
  }
}
