/** Searches that repair their last result when the world changes. */
@NullMarked
package polku.engine.search.replanning;

import org.jspecify.annotations.NullMarked;
