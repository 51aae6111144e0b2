/** Readers of worlds and queries. Each refuses bad input with its line and the cause. */
@NullMarked
package polku.engine.format;

import org.jspecify.annotations.NullMarked;
