package polku.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import polku.engine.base.InputError;
import polku.engine.base.Pool;
import polku.engine.base.Tree;
import polku.engine.catalogue.Figure;
import polku.engine.catalogue.Run;
import polku.engine.timeline.Moment;
import polku.text.MessageFiles;

/** Runs a figure to find the faults that reading it cannot. */
public final class FigureCheck {
  private FigureCheck() {}

  /** Expectations that fail, scripted choices that are refused, and a moment that never comes. */
  public static List<InputError> faults(Figure figure) {
    List<InputError> faults = new ArrayList<>();
    Tree at = figure.at();
    boolean momentComes = at == null || at.isText();
    try {
      for (Figure.Variant variant : figure.runs()) {
        if (momentComes && variant.expect() == null && variant.scene().choices() == null) {
          continue;
        }
        Run.Recording recording = momentComes ? null : Run.Recording.STANDARD;
        Run run = new Run(variant.scene(), recording, MessageFiles.ENGLISH, new Pool());
        faults.addAll(Expectation.faults(variant.expect(), run.finish()));
        momentComes = momentComes || Moment.find(requireNonNull(at), run.timeline()).exact();
      }
      if (!momentComes) {
        faults.add(requireNonNull(at).error("lesson.no-such-moment"));
      }
    } catch (InputError fault) {
      faults.add(fault);
    }
    return faults;
  }
}
