package polku.engine.search;

import java.util.Arrays;
import polku.engine.base.IntList;

/**
 * The entries that wait to be expanded, as a heap. The first is the one with the lowest f; of
 * those, the lowest rank; of those, the one put in first.
 *
 * <p>The loops copy fields to locals, which in the browser saves two checks at every use.
 */
public final class OpenList {
  private static final int ABSENT = -1;

  /** Four children to a parent make the heap half as deep as two, and measurably faster. */
  private static final int CHILDREN = 4;

  // By position in the heap, so that sifting reads neighbouring memory.
  private int[] entries = new int[16];
  private double[] fs = new double[16];
  private double[] ranks = new double[16];
  private int size;

  // By entry.
  private int[] positions = new int[16];
  private int[] arrivalOf = new int[16];
  private int entriesSeen;
  private int arrivals;

  /**
   * Whether the root has been taken but not yet removed. A search often finds a successor that goes
   * before it, and so before all others; that one takes its place with no sifting.
   */
  private boolean rootIsSpent;

  public int size() {
    return rootIsSpent ? size - 1 : size;
  }

  public boolean isEmpty() {
    return size() == 0;
  }

  public boolean contains(int entry) {
    return positions[entry] != ABSENT;
  }

  /** How many times {@link #put} has been called. */
  public int arrivals() {
    return arrivals;
  }

  /** Adds an entry, or moves one whose f has fallen. New entries come in the order 0, 1, 2, …. */
  public void put(int entry, double f, double rank) {
    if (entry == positions.length) {
      grow();
    }
    int position = ABSENT;
    if (entry == entriesSeen) {
      entriesSeen++;
    } else {
      position = positions[entry];
    }
    arrivalOf[entry] = arrivals++;
    if (rootIsSpent && (f != fs[0] ? f < fs[0] : rank < ranks[0])) {
      if (position != ABSENT) {
        remove(position);
      }
      rootIsSpent = false;
      position = 0;
    }
    rise(entry, f, rank, position == ABSENT ? size++ : position);
  }

  /** The entry that {@link #takeFirst} would give. */
  public int first() {
    removeSpentRoot();
    return entries[0];
  }

  public double keyOf(int entry) {
    return fs[positions[entry]];
  }

  public double rankOf(int entry) {
    return ranks[positions[entry]];
  }

  public int takeFirst() {
    removeSpentRoot();
    rootIsSpent = true;
    positions[entries[0]] = ABSENT;
    return entries[0];
  }

  public int take(int entry) {
    removeSpentRoot();
    remove(positions[entry]);
    positions[entry] = ABSENT;
    return entry;
  }

  private void removeSpentRoot() {
    if (rootIsSpent) {
      rootIsSpent = false;
      remove(0);
    }
  }

  private void remove(int position) {
    int last = --size;
    if (position < last) {
      // The last entry mostly belongs at the bottom: sink the hole there, then let it rise.
      rise(entries[last], fs[last], ranks[last], sink(position));
    }
  }

  /** The entries that share the lowest f, in the order in which they were first reached. */
  public int[] tiedForFirst() {
    removeSpentRoot();
    IntList tied = new IntList();
    for (int entry = 0; entry < entriesSeen; entry++) {
      if (contains(entry) && fs[positions[entry]] == fs[0]) {
        tied.add(entry);
      }
    }
    return tied.toArray();
  }

  public void clear() {
    size = 0;
    rootIsSpent = false;
    entriesSeen = 0;
    arrivals = 0;
  }

  private void grow() {
    int capacity = positions.length * 2;
    entries = Arrays.copyOf(entries, capacity);
    fs = Arrays.copyOf(fs, capacity);
    ranks = Arrays.copyOf(ranks, capacity);
    positions = Arrays.copyOf(positions, capacity);
    arrivalOf = Arrays.copyOf(arrivalOf, capacity);
  }

  /** Fills the hole with its best child until it is a leaf, and returns where it ends. */
  private int sink(int from) {
    int[] entry = entries;
    int[] position = positions;
    double[] f = fs;
    double[] rank = ranks;
    int end = size;
    int hole = from;
    for (int first = CHILDREN * hole + 1; first < end; first = CHILDREN * hole + 1) {
      int child = first;
      double least = f[first];
      for (int next = first + 1, last = Math.min(first + CHILDREN, end); next < last; next++) {
        if (f[next] != least
            ? f[next] < least
            : rank[next] != rank[child]
                ? rank[next] < rank[child]
                : isOlder(entry[next], entry[child])) {
          child = next;
          least = f[next];
        }
      }
      f[hole] = f[child];
      rank[hole] = rank[child];
      entry[hole] = entry[child];
      position[entry[child]] = hole;
      hole = child;
    }
    return hole;
  }

  /** Puts an entry in the hole, or above it if it goes before the parents there. */
  private void rise(int riser, double itsF, double itsRank, int from) {
    int[] entry = entries;
    int[] position = positions;
    double[] f = fs;
    double[] rank = ranks;
    int hole = from;
    while (hole > 0) {
      int parent = (hole - 1) / CHILDREN;
      if (itsF != f[parent]
          ? f[parent] < itsF
          : itsRank != rank[parent] ? rank[parent] < itsRank : isOlder(entry[parent], riser)) {
        break;
      }
      f[hole] = f[parent];
      rank[hole] = rank[parent];
      entry[hole] = entry[parent];
      position[entry[parent]] = hole;
      hole = parent;
    }
    f[hole] = itsF;
    rank[hole] = itsRank;
    entry[hole] = riser;
    position[riser] = hole;
  }

  private boolean isOlder(int entry, int other) {
    return arrivalOf[entry] < arrivalOf[other];
  }
}
