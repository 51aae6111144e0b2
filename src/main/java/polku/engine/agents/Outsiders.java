package polku.engine.agents;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import polku.engine.scene.Agent;
import polku.engine.scene.Scene;
import polku.engine.world.ReversedGraph;

/** Moves the agents that no algorithm steers: those with a script, and those that block another. */
final class Outsiders {
  private final Scene scene;
  private final Floor floor;
  private final List<Agent> scripted = new ArrayList<>();
  private final Plan scripts;
  private final int[] progress;
  private final Map<Integer, MoveCounts> victimsMoves = new LinkedHashMap<>();
  private boolean wentOn;

  Outsiders(Scene scene, Floor floor) {
    this.scene = scene;
    this.floor = floor;
    this.scripts = new Plan(scene.agents()).withScriptsOf(scene.agents());
    this.progress = new int[scene.agents().size()];
    scripted.addAll(scene.agents());
    scripted.removeIf(agent -> !agent.isOutsider() || agent.isHostile());
  }

  int next(Agent outsider) {
    if (outsider.isHostile()) {
      return floor.mayMove(outsider) ? moveToBlock(outsider) : floor.placeOf(outsider);
    }
    return scripts
        .path(outsider)[Math.min(progress[outsider.index()] + 1, scripts.arrival(outsider))];
  }

  void afterTurn() {
    wentOn = false;
    for (Agent agent : scripted) {
      if (!floor.hasJustBumped(agent) && progress[agent.index()] < scripts.arrival(agent)) {
        progress[agent.index()]++;
        wentOn = true;
      }
    }
  }

  boolean wentOn() {
    return wentOn;
  }

  boolean areDone() {
    for (Agent agent : scripted) {
      if (progress[agent.index()] < scripts.arrival(agent)) {
        return false;
      }
    }
    return true;
  }

  /**
   * It heads for the first place on its victim's shortest way that it can get to before the victim.
   */
  private int moveToBlock(Agent hostile) {
    Agent victim = scene.victimOf(hostile);
    MoveCounts toGoal =
        victimsMoves.computeIfAbsent(victim.index(), unused -> MoveCounts.toGoalOf(victim, scene));
    int here = floor.placeOf(hostile);
    MoveCounts fromHere =
        new MoveCounts(new ReversedGraph(scene.graphFor(hostile)), scene.world().size(), here);
    int ambush = toGoal.nearer(floor.placeOf(victim));
    for (int moves = 1; toGoal.leadsOn(ambush); moves++) {
      if (fromHere.reaches(ambush)
          && fromHere.of(ambush) * hostile.pace() < moves * victim.pace()) {
        int step = ambush;
        while (fromHere.of(step) > 1) {
          step = fromHere.nearer(step);
        }
        return isFree(hostile, step) ? step : here;
      }
      ambush = toGoal.nearer(ambush);
    }
    return here;
  }

  private boolean isFree(Agent hostile, int place) {
    for (Agent other : scene.agents()) {
      if (!other.is(hostile)
          && floor.traffic().overlap(hostile, place, other, floor.placeOf(other))) {
        return false;
      }
    }
    return true;
  }
}
