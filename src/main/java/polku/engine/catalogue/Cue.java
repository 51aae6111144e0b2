package polku.engine.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.Numbers;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.timeline.Moment;
import polku.engine.world.Grid;
import polku.engine.world.World;

/**
 * What a link in the prose or a stop of a tour does to a figure.
 *
 * @param at the moment to go to, as written
 * @param places those to highlight
 */
public record Cue(@Nullable Tree at, List<Integer> places) {
  /** {@code show} is a place, a list of places, or a text such as "(4, 2), (5, 2) and (6, 2)". */
  public static Cue read(@Nullable Tree at, @Nullable Tree show, World world) {
    if (at != null) {
      Moment.check(at);
    }
    List<Integer> places = new ArrayList<>();
    for (Tree place : show == null ? List.<Tree>of() : split(show, world)) {
      places.add(
          world instanceof Grid grid
              ? grid.readCell(place, Message.of("role.shown"))
              : world.readPlace(place, 1, Message.of("role.shown")));
    }
    return new Cue(at, places);
  }

  private static List<Tree> split(Tree show, World world) {
    boolean onGrid = world instanceof Grid;
    if (!show.isText()) {
      List<Tree> items = show.asList();
      boolean isOneCell =
          onGrid
              && !items.isEmpty()
              && items.get(0).isText()
              && !Double.isNaN(Numbers.parse(items.get(0).asText()));
      return isOneCell ? List.of(show) : items;
    }
    List<Tree> places = new ArrayList<>();
    String listed = show.asText().replace(" and ", ",");
    for (String part : Text.split(listed, onGrid ? ')' : ',')) {
      if (!part.isBlank()) {
        places.add(Tree.text(show.name(), show.location(), part.trim()));
      }
    }
    return places;
  }

  /** Places go by name, which holds while the learner edits the world. */
  public Data toData(World world) {
    List<String> names = new ArrayList<>();
    places.forEach(place -> names.add(world.nameOf(place)));
    return new Data().with("at", at == null ? null : at.toData()).with("show", names);
  }
}
