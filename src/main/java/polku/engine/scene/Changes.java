package polku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.Numbers;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.world.Change;
import polku.engine.world.Grid;
import polku.engine.world.NamedGraph;
import polku.engine.world.World;

/** A scene's timed edits: what happens to its world, and at which turn. */
public final class Changes {
  /** For a scene with no {@code edits}. Its agent only plans, and does not walk. */
  public static final Changes NONE = new Changes();

  public static final int NEVER = Integer.MAX_VALUE;
  private static final int LAST_TURN = 100_000;
  private static final String BLOCKED = "blocked";

  /** By the index of the terrain that each makes. No edit makes water. */
  private static final List<String> CELL_KEYS = List.of("clear", "wall", "", "mud");

  private final List<Change> all = new ArrayList<>();

  private Changes() {}

  public static Changes read(Tree written, World world) {
    Changes changes = new Changes();
    for (Tree edit : written.asList()) {
      edit.allowOnly(
          world instanceof Grid
              ? List.of("turn", "wall", "mud", "clear", "walker")
              : List.of("turn", "edge"));
      int turn = edit.require("turn").asInteger(0, LAST_TURN);
      List<Tree> fields = edit.without(List.of("turn")).asFields();
      if (fields.isEmpty()) {
        throw edit.error("edits.nothing");
      }
      for (Tree field : fields) {
        if (world instanceof Grid grid) {
          changes.readCells(turn, field, grid);
        } else {
          changes.readEdge(turn, field, (NamedGraph) world);
        }
      }
    }
    changes.all.sort((a, b) -> a.turn() - b.turn());
    return changes;
  }

  /** A walker is a wall that is on each of its cells for a turn, and stays on the last. */
  private void readCells(int turn, Tree field, Grid grid) {
    List<Integer> cells = grid.readCells(field, Message.of("role.edited"));
    for (int index = 0; index < cells.size(); index++) {
      int cell = cells.get(index);
      if (!field.name().equals("walker")) {
        all.add(Change.ofCell(turn, cell, CELL_KEYS.indexOf(field.name())));
        continue;
      }
      if (grid.indexOfTerrainAt(cell) != Grid.FLOOR) {
        throw field.error("edits.walker-off-floor", grid.nameOf(cell));
      }
      if (index > 0) {
        all.add(Change.ofCell(turn + index, cells.get(index - 1), Grid.FLOOR));
      }
      all.add(Change.ofCell(turn + index, cell, Grid.WALL));
    }
  }

  private void readEdge(int turn, Tree field, NamedGraph graph) {
    List<Tree> parts = new ArrayList<>(field.isText() ? List.of() : field.asList());
    for (String word : field.isText() ? Text.words(field.asText()) : List.<String>of()) {
      parts.add(Tree.text(field.name(), field.location(), word));
    }
    if (parts.size() != 3) {
      throw field.error("edits.bad-edge");
    }
    int from = graph.readPlace(parts.get(0), 1, Message.of("role.edited"));
    int to = graph.readPlace(parts.get(1), 1, Message.of("role.edited"));
    if (graph.indexOfEdge(from, to) < 0) {
      throw field.error("edits.no-such-edge", graph.nameOf(from), graph.nameOf(to));
    }
    boolean blocks = parts.get(2).asText().equals(BLOCKED);
    double cost =
        blocks ? Double.POSITIVE_INFINITY : Cost.round(parts.get(2).asNumber(0.001, Cost.LARGEST));
    all.add(new Change(turn, from, to, cost));
  }

  public boolean areWritten() {
    return this != NONE;
  }

  /** The earliest first. */
  public List<Change> all() {
    return all;
  }

  /** The least that a unit of distance costs anywhere at any turn, or 1 if that is less. */
  public double cheapestRate(World world) {
    double cheapest = world.cheapestRate();
    if (world instanceof Grid grid) {
      cheapest = Math.min(cheapest, grid.terrain(Grid.FLOOR).cost());
    }
    for (Change change : all) {
      if (world instanceof Grid grid && change.value() == Grid.MUD) {
        cheapest = Math.min(cheapest, grid.terrain(Grid.MUD).cost());
      } else if (world instanceof NamedGraph && world.hasGeometry()) {
        cheapest =
            Math.min(cheapest, change.value() / world.straightLine(change.place(), change.other()));
      }
    }
    return cheapest;
  }

  /** As a scene writes them, one to an item. */
  @Nullable List<Data> toData(World world) {
    List<Data> edits = new ArrayList<>();
    for (Change change : all) {
      Data edit = new Data().with("turn", change.turn());
      Object place = world.dataOf(change.place());
      if (world instanceof Grid) {
        edits.add(edit.with(CELL_KEYS.get((int) change.value()), place));
      } else {
        Object cost = Double.isInfinite(change.value()) ? BLOCKED : Numbers.data(change.value());
        edits.add(edit.with("edge", List.of(place, world.dataOf(change.other()), cost)));
      }
    }
    return areWritten() ? edits : null;
  }
}
