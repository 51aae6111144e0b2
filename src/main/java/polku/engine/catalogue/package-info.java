/** The list of algorithms, and the way from a written scene to its run. */
@NullMarked
package polku.engine.catalogue;

import org.jspecify.annotations.NullMarked;
