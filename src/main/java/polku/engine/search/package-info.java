/** Searches for one agent. They run on any graph, so the planners for many agents reuse them. */
@NullMarked
package polku.engine.search;

import org.jspecify.annotations.NullMarked;
