/** Cutting polygons into triangles, as seen from above. */
@NullMarked
package polku.engine.mesh.plane;

import org.jspecify.annotations.NullMarked;
