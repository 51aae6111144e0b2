package polku.engine.search.replanning;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Memory;
import polku.engine.scene.Scene;
import polku.engine.search.OpenList;
import polku.engine.world.NamedGraph;

/**
 * Two costs and a pointer for each node, kept from one plan to the next. Nodes not yet in it cost
 * ∞.
 */
final class Table {
  static final int NONE = -1;

  private final NodeIndex nodes = new NodeIndex();
  private final Memory memory;
  private double[] firsts = new double[16];
  private double[] seconds = new double[16];
  private int[] pointers = new int[16];
  final OpenList open = new OpenList();

  Table(Memory memory) {
    this.memory = memory;
  }

  /** Costs that fall for ever round a circle of free edges would never settle. */
  static @Nullable Message objection(Scene scene) {
    return scene.world() instanceof NamedGraph graph && graph.hasFreeEdge()
        ? Message.of("objection.free-edge")
        : null;
  }

  boolean has(int node) {
    return nodes.indexOf(node) != NodeIndex.ABSENT;
  }

  double first(int node) {
    return has(node) ? firsts[nodes.indexOf(node)] : Double.POSITIVE_INFINITY;
  }

  double second(int node) {
    return has(node) ? seconds[nodes.indexOf(node)] : Double.POSITIVE_INFINITY;
  }

  int pointer(int node) {
    return has(node) ? pointers[nodes.indexOf(node)] : NONE;
  }

  boolean isOpen(int node) {
    return has(node) && open.contains(nodes.indexOf(node));
  }

  /** Leaves the node out of the open list. */
  void set(int node, double first, double second, int pointer) {
    if (!has(node)) {
      int entry = nodes.add(node);
      memory.hold(1);
      open.put(entry, 0, 0);
      if (entry == firsts.length) {
        firsts = Arrays.copyOf(firsts, 2 * entry);
        seconds = Arrays.copyOf(seconds, 2 * entry);
        pointers = Arrays.copyOf(pointers, 2 * entry);
      }
    }
    int entry = nodes.indexOf(node);
    if (open.contains(entry)) {
      open.take(entry);
    }
    firsts[entry] = first;
    seconds[entry] = second;
    pointers[entry] = pointer;
  }

  /** Opens a node that has just been set. */
  void queue(int node, double key, double rank) {
    open.put(nodes.indexOf(node), key, rank);
  }

  /** The open node with the lowest key. */
  int top() {
    return nodes.node(open.first());
  }

  double topKey() {
    return open.isEmpty() ? Double.POSITIVE_INFINITY : open.keyOf(open.first());
  }

  double topRank() {
    return open.isEmpty() ? Double.POSITIVE_INFINITY : open.rankOf(open.first());
  }

  /** The nodes met by following the pointers from one to another. */
  int[] follow(int from, int to) {
    IntList path = new IntList();
    path.add(from);
    for (int node = from; node != to; path.add(node)) {
      node = pointer(node);
      if (node == NONE || path.size() > nodes.size()) {
        throw new IllegalStateException("The pointers do not lead to the root");
      }
    }
    return path.toArray();
  }
}
