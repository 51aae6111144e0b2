package polku.engine.mesh.route;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.mesh.NavMesh;
import polku.engine.mesh.Sight;
import polku.engine.mesh.Spot;
import polku.engine.mesh.Vec;
import polku.engine.scene.Scene;
import polku.engine.world.Edges;

/**
 * The visibility graph of a flat world. A shortest path is straight except where it goes round a
 * corner of a wall. So it is a path in the graph that joins each corner to all that it can see.
 */
final class Visibility extends SightGraph {
  static final String ID = "visibility";

  /** The graph grows as the square of this. */
  private static final int MOST_CORNERS = 1000;

  private final Map<Integer, Spot> nodes = new LinkedHashMap<>();
  private final Map<Integer, IntList> seenFrom = new LinkedHashMap<>();

  Visibility(NavMesh mesh, List<Link> links, List<Spot> anchors) {
    super(mesh, links, anchors);
    nodes.put(places.start(), anchors.get(0));
    nodes.put(places.goal(), anchors.get(1));
    for (Sight.Corner corner : mesh.isFlat() ? sight.corners() : List.<Sight.Corner>of()) {
      nodes.put(places.firstVertex() + corner.vertex(), corner.spot());
    }
  }

  static @Nullable Message objection(Scene scene) {
    Visibility graph = (Visibility) ((MeshWorld) scene.world()).roadmap();
    NavMesh mesh = graph.mesh;
    boolean isPlain = graph.links.isEmpty();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      isPlain &= mesh.cost(triangle) == mesh.cost(0);
    }
    if (!mesh.isFlat()) {
      return Message.of("mesh.not-flat", mesh.low().y(), mesh.high().y());
    }
    if (graph.nodes.size() - 2 > MOST_CORNERS) {
      return Message.of("mesh.too-many-corners", graph.nodes.size() - 2, MOST_CORNERS);
    }
    return isPlain ? null : Message.of("visibility.not-plain");
  }

  @Override
  Spot spotOf(int node) {
    return requireNonNull(nodes.get(node));
  }

  @Override
  void addWalks(int node, Edges edges) {
    IntList seen =
        nodes.containsKey(node) ? seenFrom.computeIfAbsent(node, this::look) : new IntList();
    for (int i = 0; i < seen.size(); i++) {
      add(edges, seen.get(i), costOf(node, seen.get(i)));
    }
  }

  private IntList look(int from) {
    IntList seen = new IntList();
    nodes.forEach(
        (node, spot) -> {
          if (node != from && sight.isClear(spotOf(from), spot)) {
            seen.add(node);
          }
        });
    return seen;
  }

  @Override
  Data drawing() {
    List<Vec> corners = new ArrayList<>();
    nodes.values().forEach(spot -> corners.add(spot.point()));
    return new Data()
        .with("kind", "corners")
        .with("points", Vec.flatten(corners.subList(2, corners.size())));
  }
}
