package polku.engine.mesh.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Tree;
import polku.engine.mesh.Ground;
import polku.engine.mesh.MeshMaker;
import polku.engine.mesh.NavMesh;
import polku.engine.mesh.Segment;
import polku.engine.mesh.Vec;
import polku.engine.mesh.plane.EarClipping;
import polku.engine.mesh.plane.Triangulation;

/** A flat floor that a scene gives by its {@code outline} and {@code holes}, in x and z. */
final class FloorPlan {
  private static final int MOST_CORNERS = 2000;

  private final List<Vec> points = new ArrayList<>();
  private final List<Segment> sides = new ArrayList<>();

  private FloorPlan() {}

  static NavMesh read(Tree outline, @Nullable Tree holes) {
    FloorPlan plan = new FloorPlan();
    List<Integer> outside = plan.ring(outline, true);
    List<Tree> written = holes == null ? List.of() : holes.asList();
    List<List<Integer>> inside = new ArrayList<>();
    written.forEach(hole -> inside.add(plan.ring(hole, false)));
    for (int hole = 0; hole < inside.size(); hole++) {
      if (!plan.isOnFloor(inside.get(hole))) {
        throw written.get(hole).error("mesh.hole-outside", hole + 1);
      }
    }
    Triangulation cut = Triangulation.delaunay(plan.points, outside, inside);
    MeshMaker maker = new MeshMaker();
    plan.points.forEach(maker::vertexAt);
    for (int triangle = 0; triangle < cut.size(); triangle++) {
      maker.add(cut.triangle(triangle), Ground.PLAIN);
    }
    return maker.make();
  }

  private List<Integer> ring(Tree written, boolean anticlockwise) {
    List<Integer> ring = new ArrayList<>();
    for (Tree corner : written.asList()) {
      if (!corner.isList() || corner.asList().size() != 2) {
        throw corner.error("mesh.not-corner", written.name());
      }
      ring.add(points.size());
      points.add(
          new Vec(
              corner.asList().get(0).asNumber(-Vec.FURTHEST, Vec.FURTHEST),
              0,
              corner.asList().get(1).asNumber(-Vec.FURTHEST, Vec.FURTHEST)));
    }
    if (ring.size() < 3 || points.size() > MOST_CORNERS) {
      throw written.error("mesh.corner-count", written.name(), MOST_CORNERS);
    }
    int first = sides.size();
    for (int i = 0; i < ring.size(); i++) {
      Segment side =
          new Segment(points.get(ring.get(i)), points.get(ring.get((i + 1) % ring.size())));
      for (int other = 0; other < sides.size(); other++) {
        boolean adjoins =
            other >= first && (other == first + i - 1 || (other == first && i == ring.size() - 1));
        Segment earlier = sides.get(other);
        if (!adjoins && EarClipping.meet(side.from(), side.to(), earlier.from(), earlier.to())) {
          throw written.error(
              "mesh.sides-meet",
              side.from().x(),
              side.from().z(),
              earlier.from().x(),
              earlier.from().z());
        }
      }
      sides.add(side);
    }
    double area = EarClipping.areaOf(ring, points);
    if (area == 0) {
      throw written.error("mesh.no-area", written.name());
    }
    if ((area > 0) != anticlockwise) {
      Collections.reverse(ring);
    }
    return ring;
  }

  /** From inside, a ray crosses the other rings an odd number of times. */
  private boolean isOnFloor(List<Integer> hole) {
    Vec point = points.get(hole.get(0));
    boolean inside = false;
    for (int index = 0; index < sides.size(); index++) {
      Vec a = sides.get(index).from();
      Vec b = sides.get(index).to();
      if (!hole.contains(index) && (a.z() > point.z()) != (b.z() > point.z())) {
        inside ^= a.towards(b, (point.z() - a.z()) / (b.z() - a.z())).x() > point.x();
      }
    }
    return inside;
  }
}
