/** Text on the JVM: files, YAML, JSON, and the product's own words. */
@NullMarked
package polku.text;

import org.jspecify.annotations.NullMarked;
