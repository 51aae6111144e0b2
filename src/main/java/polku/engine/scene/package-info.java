/** What every algorithm takes and gives: a scene, its options, a context to run in, a result. */
@NullMarked
package polku.engine.scene;

import org.jspecify.annotations.NullMarked;
