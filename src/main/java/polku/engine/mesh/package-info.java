/** Surfaces made of triangles, and the geometry that they need. y is up. */
@NullMarked
package polku.engine.mesh;

import org.jspecify.annotations.NullMarked;
