/** Seeded batches of scenes, and what is measured of them. */
@NullMarked
package polku.engine.experiment;

import org.jspecify.annotations.NullMarked;
