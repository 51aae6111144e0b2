/**
 * The engine as JavaScript sees it. {@code web/engine/core.d.ts} declares the same in TypeScript.
 */
@NullMarked
package polku.browser;

import org.jspecify.annotations.NullMarked;
