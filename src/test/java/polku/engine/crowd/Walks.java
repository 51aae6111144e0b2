package polku.engine.crowd;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The paths of a result as cells, and distances to compare them with. */
final class Walks {
  private Walks() {}

  static Point cell(JsonElement written) {
    return new Point(
        written.getAsJsonArray().get(0).getAsInt(), written.getAsJsonArray().get(1).getAsInt());
  }

  static List<List<Point>> of(JsonObject result) {
    return result.getAsJsonArray("paths").asList().stream()
        .map(path -> path.getAsJsonArray().asList().stream().map(Walks::cell).toList())
        .toList();
  }

  static Point at(List<Point> path, int turn) {
    return path.get(Math.min(turn, path.size() - 1));
  }

  static boolean isFree(List<String> rows, Point cell) {
    return cell.y >= 0
        && cell.y < rows.size()
        && cell.x >= 0
        && cell.x < rows.get(0).length()
        && rows.get(cell.y).charAt(cell.x) == '.';
  }

  static Map<Point, Integer> distances(Point start, Predicate<Point> isOpen) {
    Map<Point, Integer> distances = new HashMap<>(Map.of(start, 0));
    for (Deque<Point> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      Point here = queue.remove();
      for (int[] move : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        Point next = new Point(here.x + move[0], here.y + move[1]);
        if (isOpen.test(next) && distances.putIfAbsent(next, distances.get(here) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return distances;
  }
}
