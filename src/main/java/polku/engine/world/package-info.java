/** The worlds that agents move in, and the one view of them that searches need: a graph. */
@NullMarked
package polku.engine.world;

import org.jspecify.annotations.NullMarked;
