/** Searches that improve random paths for as long as they are given. */
@NullMarked
package polku.engine.search.stochastic;

import org.jspecify.annotations.NullMarked;
