package polku.engine.exercise;

import java.util.List;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Conflict;
import polku.engine.base.Message;
import polku.engine.catalogue.Figure;

/**
 * The learner is the outer loop of Biased Cost Pathfinding: in each iteration, finds the first
 * collision of the paths, and says who yields there.
 */
final class YieldSimulation {
  private static final List<String> CHECKS = List.of("bcp.collide", "bcp.done");

  private final Desk desk;
  private final Figure figure;
  private final Desk.Finished run;

  private YieldSimulation(Desk desk, Figure figure) {
    this.desk = desk;
    this.figure = figure;
    this.run = desk.run(figure.scene());
  }

  static Question begin(Figure figure, Desk desk) {
    return new YieldSimulation(desk, figure).askWhere(1, 0);
  }

  private Question askWhere(int iteration, int after) {
    int check = run.readings().nextOn(CHECKS, after);
    if (check < 0) {
      return Question.end(run.outcome(), Stage.whole(figure));
    }
    Collisions collisions = new Collisions(run, check - 1);
    return Question.of(
        Message.of("exercise.ask.collision-in", iteration),
        Stage.until(figure, check - 1).with("turn", 0).with("hidesTurns", true),
        collisions.where(),
        move -> {
          Conflict collision = collisions.namedBy(move);
          return collision == null
              ? askWhere(iteration + 1, check)
              : Question.of(
                  Message.of(
                      "exercise.ask.yield", AgentDisplay.describe(collision, run.scene().world())),
                  Stage.until(figure, check).with("turn", collision.turn()),
                  collisions.whoYields(collision, desk.offstage(run.scene())),
                  yielders -> askWhere(iteration + 1, check));
        });
  }
}
