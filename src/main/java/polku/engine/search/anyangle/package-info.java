/** Paths that need not keep to a grid's moves. */
@NullMarked
package polku.engine.search.anyangle;

import org.jspecify.annotations.NullMarked;
