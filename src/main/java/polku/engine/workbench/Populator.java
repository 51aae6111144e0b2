package polku.engine.workbench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import polku.engine.base.Dice;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.base.Tree;
import polku.engine.format.ScenFile;
import polku.engine.world.Grid;

/** Chooses starts and goals for a map that has none, such that every agent can reach its goal. */
final class Populator {
  private Populator() {}

  /** One agent goes between the two ends of the map's largest open part; several go at random. */
  static List<Tree> agentsFor(Grid grid, int count, Dice dice, Location location) {
    int[] region = largestRegion(grid);
    if (region.length < count) {
      throw new InputError(location, "open.no-room", region.length, count);
    }
    int[] starts = region.clone();
    int[] goals = region.clone();
    if (count == 1) {
      for (int cell : region) {
        starts[0] =
            grid.x(cell) + grid.y(cell) < grid.x(starts[0]) + grid.y(starts[0]) ? cell : starts[0];
        goals[0] =
            grid.x(cell) + grid.y(cell) > grid.x(goals[0]) + grid.y(goals[0]) ? cell : goals[0];
      }
    } else {
      dice.shuffle(starts);
      dice.shuffle(goals);
    }
    List<Tree> agents = new ArrayList<>();
    for (int agent = 0; agent < count; agent++) {
      int from = starts[agent];
      int to = goals[agent];
      agents.add(
          ScenFile.agent(
              location,
              (int) grid.x(from),
              (int) grid.y(from),
              (int) grid.x(to),
              (int) grid.y(to)));
    }
    return agents;
  }

  private static int[] largestRegion(Grid grid) {
    boolean[] seen = new boolean[grid.size()];
    int[] queue = new int[grid.size()];
    int width = grid.width();
    int end = 0;
    int bestFrom = 0;
    int bestTo = 0;
    for (int seed = 0; seed < queue.length; seed++) {
      if (seen[seed] || !grid.isLand(seed)) {
        continue;
      }
      int from = end;
      seen[seed] = true;
      queue[end++] = seed;
      for (int next = from; next < end; next++) {
        int cell = queue[next];
        for (int side = 0; side < 4; side++) {
          int other = cell + (side < 2 ? 1 : width) * (side % 2 == 0 ? 1 : -1);
          boolean inside =
              other >= 0 && other < queue.length && (side >= 2 || other / width == cell / width);
          if (inside && !seen[other] && grid.isLand(other)) {
            seen[other] = true;
            queue[end++] = other;
          }
        }
      }
      if (end - from > bestTo - bestFrom) {
        bestFrom = from;
        bestTo = end;
      }
    }
    return Arrays.copyOfRange(queue, bestFrom, bestTo);
  }
}
