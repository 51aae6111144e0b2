/** The reading half of a run: what a trace shows at any step, and how to get about in it. */
@NullMarked
package polku.engine.timeline;

import org.jspecify.annotations.NullMarked;
