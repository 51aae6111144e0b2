/** The writing half of a run: the generator contract, its free choices, and the trace it leaves. */
@NullMarked
package polku.engine.trace;

import org.jspecify.annotations.NullMarked;
