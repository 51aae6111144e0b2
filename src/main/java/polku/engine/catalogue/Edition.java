package polku.engine.catalogue;

/**
 * The engine is compiled for the browser twice: whole, and as a basic edition without meshes and
 * crowds, which is all that most lessons need to download.
 */
public final class Edition {
  private Edition() {}

  /** The build of the basic edition makes this say false. */
  public static boolean hasMeshes() {
    return true;
  }
}
