package polku.engine.search;

import java.util.Arrays;
import polku.engine.base.IntList;

/**
 * The entries that wait to be expanded, as a binary heap. The first is the one with the lowest f;
 * of those, the lowest rank; of those, the one put in first.
 */
final class OpenList {
  private static final int ABSENT = -1;

  // An entry's keys lie side by side, in this order, so that a comparison reads one cache line.
  private static final int F = 0;
  private static final int RANK = 1;
  private static final int ARRIVAL = 2;
  private static final int KEYS = 3;

  private int[] heap = new int[16];
  private int size;
  private int[] positions = new int[16];
  private double[] keys = new double[16 * KEYS];
  private int entriesSeen;
  private int arrivals;

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  boolean contains(int entry) {
    return positions[entry] != ABSENT;
  }

  /** How many times {@link #put} has been called. */
  int arrivals() {
    return arrivals;
  }

  /** Adds an entry, or moves one whose f has fallen. New entries come in the order 0, 1, 2, …. */
  void put(int entry, double f, double rank) {
    if (entry == entriesSeen) {
      admit();
    }
    keys[entry * KEYS + F] = f;
    keys[entry * KEYS + RANK] = rank;
    keys[entry * KEYS + ARRIVAL] = arrivals++;
    rise(entry, contains(entry) ? positions[entry] : size++);
  }

  int takeFirst() {
    return take(heap[0]);
  }

  int take(int entry) {
    int hole = positions[entry];
    size--;
    if (hole < size) {
      // The last entry mostly belongs at the bottom: sink the hole there, then let it rise.
      rise(heap[size], sink(hole));
    }
    positions[entry] = ABSENT;
    return entry;
  }

  /** The entries that share the lowest f, in the order in which they were first reached. */
  int[] tiedForFirst() {
    IntList tied = new IntList();
    for (int entry = 0; entry < entriesSeen; entry++) {
      if (contains(entry) && keys[entry * KEYS + F] == keys[heap[0] * KEYS + F]) {
        tied.add(entry);
      }
    }
    return tied.toArray();
  }

  void clear() {
    size = 0;
    entriesSeen = 0;
    arrivals = 0;
  }

  private void admit() {
    if (entriesSeen == positions.length) {
      heap = Arrays.copyOf(heap, entriesSeen * 2);
      positions = Arrays.copyOf(positions, entriesSeen * 2);
      keys = Arrays.copyOf(keys, entriesSeen * 2 * KEYS);
    }
    positions[entriesSeen++] = ABSENT;
  }

  /** Fills the hole with its better child until it is a leaf, and returns where it ends. */
  private int sink(int from) {
    int hole = from;
    for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && goesBefore(heap[child + 1], heap[child])) {
        child++;
      }
      place(heap[child], hole);
      hole = child;
    }
    return hole;
  }

  /** Puts the entry in the hole, or above it if it goes before the parents there. */
  private void rise(int entry, int from) {
    int hole = from;
    while (hole > 0 && goesBefore(entry, heap[(hole - 1) >> 1])) {
      int parent = (hole - 1) >> 1;
      place(heap[parent], hole);
      hole = parent;
    }
    place(entry, hole);
  }

  private boolean goesBefore(int entry, int other) {
    int mine = entry * KEYS;
    int theirs = other * KEYS;
    int key = F;
    while (key < ARRIVAL && keys[mine + key] == keys[theirs + key]) {
      key++;
    }
    return keys[mine + key] < keys[theirs + key];
  }

  private void place(int entry, int position) {
    heap[position] = entry;
    positions[entry] = position;
  }
}
