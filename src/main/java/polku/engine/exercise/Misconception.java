package polku.engine.exercise;

import polku.engine.scene.Option;

/**
 * A deliberately wrong variant of an algorithm. Each question knows what every variant would answer
 * there. The messages under {@code mistake.<id>} name and explain it.
 */
public enum Misconception {
  STOPS_EARLY,
  BY_H_ALONE,
  BY_G_ALONE,
  NEVER_IMPROVES,
  ALWAYS_OVERWRITES,
  LAST_EDGE_ONLY,
  MISSES_SWAP,
  IGNORES_PARKED,
  NEVER_WAITS,
  CROSSING_COLLIDES,
  WRONG_PRIORITY,
  WIDENS,
  MISSES_CORNER;

  public String id() {
    return Option.nameOf(this);
  }
}
