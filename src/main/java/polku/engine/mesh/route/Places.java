package polku.engine.mesh.route;

import polku.engine.base.Data;
import polku.engine.base.Numbers;
import polku.engine.base.Text;
import polku.engine.mesh.NavMesh;

/**
 * How the places of a mesh are numbered: its triangles; its anchors, which are the start, the goal
 * and the ends of links; its vertices; three points on each edge; and last any of a graph's own.
 */
record Places(int firstAnchor, int firstVertex, int firstOnEdge, int firstOwn) {
  static final int POINTS_AN_EDGE = 3;

  static Places of(NavMesh mesh, int links) {
    int firstVertex = mesh.triangles() + 2 + 2 * links;
    int firstOnEdge = firstVertex + mesh.vertices();
    return new Places(
        mesh.triangles(), firstVertex, firstOnEdge, firstOnEdge + POINTS_AN_EDGE * mesh.edges());
  }

  int start() {
    return firstAnchor;
  }

  int goal() {
    return firstAnchor + 1;
  }

  int onEdge(int edge, int point) {
    return firstOnEdge + POINTS_AN_EDGE * edge + point;
  }

  int edgeOf(int place) {
    return (place - firstOnEdge) / POINTS_AN_EDGE;
  }

  int pointOf(int place) {
    return (place - firstOnEdge) % POINTS_AN_EDGE;
  }

  /** {@code web/mesh/places.js} names them in the same way. */
  String nameOf(int place) {
    if (place < firstAnchor) {
      return "T" + place;
    }
    if (place <= goal()) {
      return place == start() ? "S" : "G";
    }
    if (place < firstVertex) {
      return "L" + (place - firstAnchor) / 2 + (char) ('a' + (place - firstAnchor) % 2);
    }
    if (place < firstOnEdge) {
      return "V" + (place - firstVertex);
    }
    return place < firstOwn
        ? "P" + edgeOf(place) + (char) ('a' + pointOf(place))
        : "N" + (place - firstOwn);
  }

  /** Negative if no place could have the name. */
  int named(String name) {
    String lower = Text.lowerCase(name.trim());
    if (lower.length() < 2) {
      return lower.equals("s") ? start() : lower.equals("g") ? goal() : -1;
    }
    int letter = "abc".indexOf(lower.charAt(lower.length() - 1));
    double number = Numbers.parse(lower.substring(1, lower.length() - (letter < 0 ? 0 : 1)));
    if (!Numbers.isWhole(number) || number < 0 || number > 1e8) {
      return -1;
    }
    int place =
        switch (lower.charAt(0)) {
          case 't' -> (int) number;
          case 'l' -> firstAnchor + 2 * (int) number + letter;
          case 'v' -> firstVertex + (int) number;
          case 'p' -> onEdge((int) number, letter);
          default -> firstOwn + (int) number;
        };
    return place >= 0 && Text.lowerCase(nameOf(place)).equals(lower) ? place : -1;
  }

  Data toData() {
    return new Data()
        .with("firstAnchor", firstAnchor)
        .with("firstVertex", firstVertex)
        .with("firstOnEdge", firstOnEdge)
        .with("firstOwn", firstOwn);
  }
}
