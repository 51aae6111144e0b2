/** What the playground does with a scene besides running it: making, opening and saving. */
@NullMarked
package polku.engine.workbench;

import org.jspecify.annotations.NullMarked;
