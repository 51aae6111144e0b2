package polku.engine.mesh.build;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.Numbers;
import polku.engine.mesh.Ground;
import polku.engine.mesh.MeshMaker;
import polku.engine.mesh.NavMesh;
import polku.engine.mesh.Triangle;
import polku.engine.mesh.Vec;
import polku.engine.mesh.plane.EarClipping;
import polku.engine.mesh.plane.Triangulation;
import polku.engine.mesh.route.MeshWorld;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.scene.Result;
import polku.engine.scene.Scene;
import polku.engine.scene.Status;
import polku.engine.trace.Generator;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;

/** Cuts a flat floor into triangles afresh: bridges to its holes, ears, and then flips. */
public final class Triangulate implements Generator<Result> {
  private static final String ID = "triangulate";
  private static final int MOST_CORNERS = 2000;
  private static final Option FLIPS = Option.flag("flips", true);

  private static final Layer MADE = new Layer("made", Layer.Kind.FACES);
  private static final Layer LATEST = new Layer("latest", Layer.Kind.FACES, Layer.Tone.WARM);
  private static final Layer BRIDGES = new Layer("bridges", Layer.Kind.STROKES, Layer.Tone.SPECIAL);
  private static final Layer CIRCLE = new Layer("circle", Layer.Kind.DISCS, Layer.Tone.BAD);

  public static final Algorithm ALGORITHM =
      new Algorithm(
          ID,
          false,
          List.of(MeshWorld.KIND),
          List.of(FLIPS),
          scene ->
              new Outline(
                  ID, Map.of(), List.of(Stages.SCOPE), List.of(MADE, LATEST, BRIDGES, CIRCLE)),
          Triangulate::new,
          Triangulate::objection);

  private final Recorder recorder;
  private final Stages stages;
  private final List<Vec> points = new ArrayList<>();
  private final List<EarClipping> polygons = new ArrayList<>();
  private final Triangulation triangles = new Triangulation(points);
  private int current;
  private int flips;
  private double worstBefore;
  private @Nullable Result result;

  private Triangulate(Context context) {
    this.recorder = context.recorder();
    NavMesh mesh = ((MeshWorld) context.world()).mesh();
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      points.add(mesh.vertex(vertex));
    }
    this.stages = new Stages(recorder);
    stages.once("bridges", () -> bridgeHoles(mesh));
    stages.repeat("ears", this::clipEar);
    stages.repeat("flips", () -> (context.options().flag(FLIPS) && flipEdge()) || end());
  }

  private static @Nullable Message objection(Scene scene) {
    NavMesh mesh = ((MeshWorld) scene.world()).mesh();
    int walls = 0;
    for (int side = 0; side < 3 * mesh.triangles(); side++) {
      walls += mesh.isWall(side) ? 1 : 0;
      if (mesh.across(mesh.across(side)) != side) {
        return Message.of(ID + ".overlaps");
      }
    }
    if (!mesh.isFlat()) {
      return Message.of("mesh.not-flat", mesh.low().y(), mesh.high().y());
    }
    if (walls == 0 || mesh.report().areaOf(mesh.report().largestComponent()) == 0) {
      return Message.of(ID + ".overlaps");
    }
    return walls > MOST_CORNERS ? Message.of("mesh.too-many-corners", walls, MOST_CORNERS) : null;
  }

  @Override
  public boolean advance() {
    return stages.advance();
  }

  private void bridgeHoles(NavMesh mesh) {
    int corners = 0;
    int holes = 0;
    for (List<List<Integer>> rings : Outlines.of(mesh, points)) {
      // @line triangulate.start
      polygons.add(new EarClipping(points, rings.get(0), rings.subList(1, rings.size())));
      holes += rings.size() - 1;
      for (List<Integer> ring : rings) {
        corners += ring.size();
      }
    }
    recorder.step(
        ID + ".start", ID + ".start", corners, holes, corners + 2 * holes - 2 * polygons.size());
    for (EarClipping polygon : polygons) {
      while (polygon.hasHole()) {
        // @line triangulate.bridge
        int[] cut = polygon.bridge();
        recorder.mark(
            BRIDGES, Layer.NO_AGENT, Vec.flatten(List.of(points.get(cut[0]), points.get(cut[1]))));
        recorder.step(
            ID + ".bridge", ID + ".bridge", nameOf(points.get(cut[1])), nameOf(points.get(cut[0])));
      }
    }
  }

  private boolean clipEar() {
    EarClipping polygon = polygons.get(current);
    // @line triangulate.ear
    int[] ear = polygon.clip();
    triangles.add(ear);
    highlight(triangles.size() - 1);
    boolean isLast = polygon.cornersLeft() < 3;
    recorder.step(
        ID + ".ear",
        ID + (isLast ? ".last-ear" : ".ear"),
        nameOf(points.get(ear[1])),
        polygon.cornersLeft());
    current += isLast ? 1 : 0;
    worstBefore = current < polygons.size() ? 0 : worstQuality();
    return current < polygons.size();
  }

  private boolean flipEdge() {
    // @line triangulate.test
    int side = triangles.nextToFlip();
    if (side == NavMesh.NONE) {
      return false;
    }
    int one = side / 3;
    int other = triangles.across(side) / 3;
    double before =
        Math.min(triangles.triangle(one).quality(), triangles.triangle(other).quality());
    recorder.clear(BRIDGES, Layer.NO_AGENT);
    highlight(one, other);
    showCircle(triangles.triangle(one));
    recorder.step(ID + ".test", ID + ".test", nameOf(triangles.opposite(triangles.across(side))));
    // @line triangulate.flip
    triangles.flip(side);
    flips++;
    highlight(one, other);
    showCircle(triangles.triangle(one));
    double after = Math.min(triangles.triangle(one).quality(), triangles.triangle(other).quality());
    recorder.step(ID + ".flip", ID + ".flip", before, after);
    return true;
  }

  private boolean end() {
    recorder.clear(List.of(LATEST, BRIDGES, CIRCLE));
    MeshMaker maker = new MeshMaker();
    for (int triangle = 0; triangle < triangles.size(); triangle++) {
      maker.add(triangles.triangle(triangle), Ground.PLAIN);
    }
    // @line triangulate.end
    NavMesh made = maker.make();
    recorder.step(
        ID + ".end",
        ID + (flips > 0 ? ".end" : ".end-unflipped"),
        made.triangles(),
        worstQuality(),
        flips,
        worstBefore);
    Data fields =
        made.report().facts().with("flips", flips).with("worstQuality", Cost.round(worstQuality()));
    result = new Result(Status.SOLVED, null, fields.withAll(Faces.toData(made)));
    return false;
  }

  private double worstQuality() {
    double worst = 1;
    for (int triangle = 0; triangle < triangles.size(); triangle++) {
      worst = Math.min(worst, triangles.triangle(triangle).quality());
    }
    return worst;
  }

  private void highlight(int... changed) {
    recorder.clear(LATEST, Layer.NO_AGENT);
    for (int triangle : changed) {
      Faces.put(recorder, MADE, triangle, triangles.triangle(triangle));
      Faces.put(recorder, LATEST, triangle, triangles.triangle(triangle));
    }
  }

  /** The circle through a triangle's corners. */
  private void showCircle(Triangle shape) {
    Vec toB = shape.b().minus(shape.a());
    Vec toC = shape.c().minus(shape.a());
    Vec normal = shape.normal();
    if (normal.length() > 0) {
      Vec offset =
          normal
              .cross(toB)
              .times(toC.dot(toC))
              .plus(toC.cross(normal).times(toB.dot(toB)))
              .times(0.5 / normal.dot(normal));
      Vec centre = shape.a().plus(offset);
      recorder.show(CIRCLE, centre.x(), centre.y(), centre.z(), offset.length());
    }
  }

  private static String nameOf(Vec point) {
    return "(" + Numbers.format(point.x()) + ", " + Numbers.format(point.z()) + ")";
  }

  @Override
  public Result result() {
    return requireNonNull(result);
  }
}
