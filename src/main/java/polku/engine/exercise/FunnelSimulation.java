package polku.engine.exercise;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.Message;
import polku.engine.catalogue.Figure;
import polku.engine.timeline.Step;
import polku.engine.timeline.Timeline;

/** The learner is the funnel, and says at each new end of a portal what becomes of it. */
final class FunnelSimulation {
  private final Figure figure;
  private final Desk.Finished run;

  private FunnelSimulation(Figure figure, Desk desk) {
    this.figure = figure;
    this.run = desk.run(figure.scene());
  }

  static Question begin(Figure figure, Desk desk) {
    return new FunnelSimulation(figure, desk).askAfter(0);
  }

  private Question askAfter(int last) {
    Timeline timeline = run.timeline();
    for (int step = last + 1; step + 1 < timeline.steps(); step++) {
      if (timeline.describe(step).line().equals("funnel.look")) {
        return ask(step);
      }
    }
    return Question.end(run.outcome(), Stage.whole(figure));
  }

  private Question ask(int step) {
    Message look = run.timeline().describe(step).caption();
    Step next = run.timeline().describe(step + 1);
    boolean atGoal = look.id().equals("funnel.look-at-goal");
    Object side = look.arguments().get(1);
    Object other = look.arguments().get(2);
    String right = next.line().substring(next.line().indexOf('.') + 1);
    if (atGoal && right.equals("corner")) {
      right = next.caption().arguments().get(1).equals(side) ? "round-left" : "round-right";
    }
    List<Pick.Choice> choices = new ArrayList<>();
    for (String key :
        atGoal
            ? List.of("end", "round-left", "round-right")
            : List.of("narrow", "keep", "corner")) {
      choices.add(
          Pick.Choice.of(key, Message.of("funnel.choice." + key, side, other), Pick.NO_PLACE));
    }
    String answer = right;
    Pick form =
        Pick.one(
            choices,
            List.of(answer),
            key ->
                key.equals(answer) ? next.caption() : Message.of("funnel.not." + key, side, other));
    if (answer.equals("keep")) {
      form.mistaken(Misconception.WIDENS, Pick.singly(List.of("narrow")));
    } else if (answer.equals("corner")) {
      form.mistaken(Misconception.MISSES_CORNER, Pick.singly(List.of("narrow")));
    }
    return Question.of(
        Message.of(atGoal ? "funnel.ask-goal" : "funnel.ask", look.arguments().get(0), side),
        Stage.until(figure, step),
        form,
        move -> askAfter(step));
  }
}
