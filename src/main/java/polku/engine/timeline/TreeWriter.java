package polku.engine.timeline;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.Data;
import polku.engine.base.NodeIndex;
import polku.engine.world.Graph;
import polku.engine.world.World;

/** The search tree at a step; of a large one, the part around one node. */
public final class TreeWriter {
  private static final int MOST_NODES = 150;
  private static final int MOST_ANCESTORS = 24;

  private final SearchPicture search;
  private final World world;
  private final int[] firstChild;
  private final int[] nextSibling;
  private final NodeIndex shown = new NodeIndex();
  private int top;

  private TreeWriter(SearchPicture search, World world) {
    this.search = search;
    this.world = world;
    this.firstChild = new int[search.nodes.size()];
    this.nextSibling = new int[search.nodes.size()];
    // The root is entry 0 and nobody's child, so 0 can mean none.
    for (int entry = search.nodes.size() - 1; entry > 0; entry--) {
      if (search.parent[entry] != SearchPicture.NONE) {
        nextSibling[entry] = firstChild[search.parent[entry]];
        firstChild[search.parent[entry]] = entry;
      }
    }
  }

  /** Centred on {@code place} if it has been reached, else on the node expanded last. */
  public static Data write(Timeline timeline, int step, int place, World world) {
    SearchPicture search = timeline.pictureAt(step).search;
    if (search == null || search.nodes.size() == 0) {
      return new Data().with("nodes", List.of()).with("size", 0);
    }
    int centre = Math.max(0, search.current);
    for (int entry = search.nodes.size() - 1; entry >= 0; entry--) {
      centre = search.placeOf(entry) == place ? entry : centre;
    }
    return new TreeWriter(search, world).around(centre);
  }

  private Data around(int centre) {
    boolean whole = search.nodes.size() <= MOST_NODES;
    int root = centre;
    shown.add(centre);
    while (hasNewParent(root) && (whole || shown.size() <= MOST_ANCESTORS)) {
      root = search.parent[root];
      shown.add(root);
    }
    top = root;
    int onRoute = shown.size();
    for (int next = 0; next < shown.size(); next++) {
      for (int child = firstChild[shown.node(next)];
          child != 0 && shown.size() < MOST_NODES;
          child = nextSibling[child]) {
        shown.intern(child);
      }
    }
    List<Data> nodes = new ArrayList<>();
    addBranch(root, SearchPicture.NONE, onRoute, nodes);
    return new Data().with("nodes", nodes).with("size", search.nodes.size());
  }

  /** A search may have two roots, and one that repairs itself has circles for a while. */
  private boolean hasNewParent(int entry) {
    int parent = search.parent[entry];
    return parent != SearchPicture.NONE && shown.indexOf(parent) == NodeIndex.ABSENT;
  }

  /** Lists parents before their children. */
  private void addBranch(int entry, int parent, int onRoute, List<Data> nodes) {
    int hidden = 0;
    for (int child = firstChild[entry]; child != 0; child = nextSibling[child]) {
      hidden += shown.indexOf(child) == NodeIndex.ABSENT ? 1 : 0;
    }
    int turn = search.turnOf(entry);
    int index = nodes.size();
    nodes.add(
        new Data()
            .with("place", search.placeOf(entry))
            .with("name", world.nameOf(search.placeOf(entry)))
            .with("turn", turn == Graph.TIMELESS ? null : turn)
            .with("parent", parent)
            .with("f", search.spec.priority().isByArrival() ? search.g[entry] : search.f(entry))
            .with("open", search.isOpen(entry))
            .with("onRoute", shown.indexOf(entry) < onRoute)
            .with("central", shown.indexOf(entry) == 0)
            .with("hiddenChildren", hidden));
    for (int child = firstChild[entry]; child != 0; child = nextSibling[child]) {
      if (shown.indexOf(child) != NodeIndex.ABSENT && child != top) {
        addBranch(child, index, onRoute, nodes);
      }
    }
  }
}
