package polku.engine.agents;

import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;

/** An algorithm that decides its agents' moves as the turns go by. */
public interface Steering {
  /** Records what belongs in the picture of a turn, beside the agents' places. */
  default void showTurn() {}

  /** The agents have moved, and the next move is to be decided. */
  void beginTurn();

  /** Does a unit of work on that. Returns whether there is more. */
  boolean think();

  /** Where an agent wishes to be at the next turn. */
  int next(Agent agent);

  /** How many plans it has made after the first move. */
  int replans();

  /** How many turns it may go round in circles, and yet break out of them. */
  default int patience() {
    return 12;
  }

  /** Whether a search is paused, so that standing still means nothing yet. */
  default boolean isMidThought() {
    return false;
  }

  /** Why nobody will move again although not all are on their goals; or null. */
  default @Nullable Message resignation() {
    return null;
  }

  /** More for the result to report. */
  default Data fields() {
    return new Data();
  }
}
