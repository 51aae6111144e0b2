/** Reads meshes from OBJ files and from scenes, and writes them. */
@NullMarked
package polku.engine.mesh.format;

import org.jspecify.annotations.NullMarked;
