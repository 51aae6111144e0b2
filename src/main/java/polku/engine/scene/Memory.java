package polku.engine.scene;

/** Counts the nodes that a run's searches hold at once. */
public final class Memory {
  private int held;
  private int peak;

  public void hold(int nodes) {
    held += nodes;
    peak = Math.max(peak, held);
  }

  public void free(int nodes) {
    held -= nodes;
  }

  public int peak() {
    return peak;
  }
}
