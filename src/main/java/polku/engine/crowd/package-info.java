/** Moving many agents with few searches: in groups, out of sight, and by avoiding each other. */
@NullMarked
package polku.engine.crowd;

import org.jspecify.annotations.NullMarked;
