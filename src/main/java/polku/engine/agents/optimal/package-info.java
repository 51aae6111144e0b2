/**
 * Searches for the plan with the least sum of costs, where an agent's cost is its turn of arrival.
 */
@NullMarked
package polku.engine.agents.optimal;

import org.jspecify.annotations.NullMarked;
