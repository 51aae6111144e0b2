package polku.engine.trace;

/**
 * A named set of marks that views draw by its kind alone. Each agent has its own marks on a layer.
 * The message {@code layer.<id>} is its title.
 */
public record Layer(String id, Kind kind, Tone tone) {
  /** What a mark means to the eye. Views choose a colour and a stroke for each. */
  public enum Tone {
    PLAIN,
    FAINT,
    GOOD,
    BAD,
    SPECIAL,
    WARM
  }

  /** Ends one of a layer's {@link Kind#LINES}. */
  public static final int BREAK = -1;

  public Layer(String id, Kind kind) {
    this(id, kind, Tone.PLAIN);
  }

  /** The owner of marks that belong to no single agent. */
  public static final int NO_AGENT = -1;

  /** The last turn of a reservation that never ends. */
  public static final int FOR_EVER = Integer.MAX_VALUE;

  /** What a layer's values mean. They come in rows of the columns listed. */
  public enum Kind {
    /** A line on the map: place. */
    PATH,
    /** Where an agent is, with a row for each turn from 0: place. */
    MOVES,
    /** Where everyone is, with a row for each turn from 0: the place of each agent. */
    POSITIONS,
    /** What an agent means to do: a turn, and then its place at each turn from that one. */
    INTENT,
    /** Who made a plan when: turn, agent. */
    REPLANS,
    /**
     * A tree of constraints. A node's number, its parent's, its cost or -1, its conflicts; then the
     * agent that it constrains, the place, the place before if it forbids a move, and the turn.
     */
    CONSTRAINTS,
    /** Nodes of such a tree in the order expanded: number. */
    EXPANDED,
    /** place, first turn, last turn. */
    RESERVATION,
    /** A row for each agent in a conflict: its number, turn, place, place before a swap, agent. */
    CONFLICT,
    /** turn, the place that an agent could not enter, that agent, the agent in its way. */
    BUMP,
    /** A heat map, in which a later row replaces an earlier one: place, value. */
    FIELD,
    /** Lines through places, each ended by {@link #BREAK}. */
    LINES,
    /** Places that stand out: place. */
    SPOTS,
    /** A tinted area: place. */
    AREA,
    /** A partition of the map, with a row for every place: its region, or -1. */
    REGIONS,
    /** What lies beyond a move: the places that it leaves and enters, and two opposite corners. */
    BOXES,
    /** A change to the world: turn, and then the parts of a {@link polku.engine.world.Change}. */
    CHANGES,
    /** What an agent has seen, all else being unknown to it: turn, place. */
    SEEN,
    /** The line that a character walks on a mesh: x, y, z. */
    TRACK,
    /** Straight lines in space: x, y and z of one end, and of the other. */
    STROKES,
    /** Points in space: x, y, z. */
    DOTS,
    /** Level circles: x, y, z, radius. */
    DISCS,
    /**
     * Triangles, of which a later one replaces its namesake: number, and x, y, z of each corner.
     */
    FACES,
    /** Level rectangles: x, y, z of the least corner, width, depth, and a group or 0. */
    TILES,
    /** A force on an agent: its index, its place, and so many columns and rows. */
    ARROWS,
    /** A rectangle of cells: its first column and row, its width and its height. */
    WINDOW,
    /** The members of a crowd: x, y, z, radius, their stream, and 1 for the one that is watched. */
    BODIES,
    /** Velocities v that are ruled out, as parts of top speed: n · v > limit for nx, nz, limit. */
    HALF_PLANES,
    /** On the same scale, x and z of the velocity that is wanted, and of the one that is taken. */
    CHOICE,
    /** A chart: x, y. */
    SERIES,
    /** One value. */
    COUNTER
  }
}
