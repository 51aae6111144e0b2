/** Steps of the build, which Maven runs. The product never calls them. */
@NullMarked
package polku.build;

import org.jspecify.annotations.NullMarked;
