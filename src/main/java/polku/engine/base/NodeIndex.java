package polku.engine.base;

import java.util.Arrays;

/**
 * Numbers the nodes that are added 0, 1, 2, …, so that facts about them fit in short arrays. Its
 * memory comes in pages as nodes are touched: a small search in a huge world stays small.
 */
public final class NodeIndex {
  public static final int ABSENT = -1;

  private static final int PAGE_BITS = 10;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  /** A class of its own, since in the browser a static array slows its class's static methods. */
  private static final class Blank {
    static final int[] PAGE = new int[PAGE_SIZE];
  }

  /** Stands in for every page not yet written. Pages hold index + 1, so that 0 means absent. */
  private final int[] blank = Blank.PAGE;

  private int[][] pages = new int[0][];
  private int[] nodes = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public int node(int index) {
    return nodes[index];
  }

  public int indexOf(int node) {
    return indexIn(pages, node);
  }

  /** For a loop that must be fast, and adds nothing: what {@link #indexIn} looks nodes up in. */
  public int[][] table() {
    return pages;
  }

  public static int indexIn(int[][] table, int node) {
    int page = node >> PAGE_BITS;
    return page < table.length ? table[page][node & (PAGE_SIZE - 1)] - 1 : ABSENT;
  }

  /** Adds a node that is absent, and returns its index. */
  public int add(int node) {
    int page = node >> PAGE_BITS;
    if (page >= pages.length || pages[page] == blank) {
      allocate(page);
    }
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, size * 2);
    }
    nodes[size] = node;
    pages[page][node & (PAGE_SIZE - 1)] = size + 1;
    return size++;
  }

  /** The index of a node, which is added if it was absent. */
  public int intern(int node) {
    int index = indexOf(node);
    return index == ABSENT ? add(node) : index;
  }

  /** Empties the index in time proportional to its size, and keeps its pages for reuse. */
  public void clear() {
    for (int index = 0; index < size; index++) {
      pages[nodes[index] >> PAGE_BITS][nodes[index] & (PAGE_SIZE - 1)] = 0;
    }
    size = 0;
  }

  private void allocate(int page) {
    if (page >= pages.length) {
      int[][] more = new int[Math.max(page + 1, pages.length * 2)][];
      for (int i = 0; i < more.length; i++) {
        more[i] = i < pages.length ? pages[i] : blank;
      }
      pages = more;
    }
    pages[page] = new int[PAGE_SIZE];
  }
}
