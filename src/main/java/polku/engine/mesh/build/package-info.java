/** Making navmeshes, and finding the middle of their ways. */
@NullMarked
package polku.engine.mesh.build;

import org.jspecify.annotations.NullMarked;
