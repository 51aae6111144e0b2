/** Searches that expand fewer nodes than A*. */
@NullMarked
package polku.engine.search.faster;

import org.jspecify.annotations.NullMarked;
