/**
 * What all algorithms for many agents share. Time passes in turns, and in a turn each agent moves
 * along one edge or waits. No two may share a place or swap places, though one may follow another.
 * An agent stays on its goal.
 */
@NullMarked
package polku.engine.agents;

import org.jspecify.annotations.NullMarked;
