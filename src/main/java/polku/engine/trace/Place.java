package polku.engine.trace;

/** A place as an argument of a caption. It is named, and pointed at, when the step is shown. */
public record Place(int id) {}
