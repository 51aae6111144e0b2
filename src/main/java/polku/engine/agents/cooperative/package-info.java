/** Agents that plan one at a time, each knowing what the others intend. */
@NullMarked
package polku.engine.agents.cooperative;

import org.jspecify.annotations.NullMarked;
