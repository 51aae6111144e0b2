package polku.engine.trace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import polku.engine.base.Pool;

/** All that a run has shown so far: packed {@link Event}s, and the objects that they refer to. */
public final class Trace {
  private final Tape tape;
  private final List<Object> symbols = new ArrayList<>();
  private final Map<Object, Integer> symbolIds = new LinkedHashMap<>();
  private final List<Scope> scopes = new ArrayList<>();
  private int steps;

  public Trace(Pool pool) {
    this.tape = new Tape(pool);
  }

  public int steps() {
    return steps;
  }

  public Tape tape() {
    return tape;
  }

  public Object symbol(int id) {
    return symbols.get(id);
  }

  /** In the order entered. */
  public List<Scope> scopes() {
    return scopes;
  }

  /** Gives the memory back to its pool, and leaves the trace with no steps. */
  public void release() {
    tape.release();
    steps = 0;
  }

  int symbolOf(Object symbol) {
    Integer id = symbolIds.get(symbol);
    if (id != null) {
      return id;
    }
    symbolIds.put(symbol, symbols.size());
    symbols.add(symbol);
    return symbols.size() - 1;
  }

  void writeEvent(int kind, int operand) {
    tape.add(operand << Event.KIND_BITS | kind);
    if (kind <= Event.EDGES) {
      steps += kind == Event.EDGES ? operand : 1;
    }
  }

  /** About how much memory the trace and its checkpoints need, in words. */
  int size() {
    return Math.max(tape.length(), steps);
  }

  void write(double value) {
    tape.add(value);
  }
}
