/** Small tools that behave the same on the JVM and in the browser. */
@NullMarked
package polku.engine.base;

import org.jspecify.annotations.NullMarked;
