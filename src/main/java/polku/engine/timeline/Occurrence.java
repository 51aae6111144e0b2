package polku.engine.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import polku.engine.base.InputError;
import polku.engine.base.Message;
import polku.engine.base.Text;
import polku.engine.base.Tree;
import polku.engine.trace.Event;
import polku.engine.world.World;

/** Something that happens at a step, by which a {@link Moment} can be named. */
enum Occurrence {
  EXPANDED(Event.EXPAND),
  OPENED(Event.OPEN),
  IMPROVED(Event.IMPROVE),
  COLLISION(Event.STEP);

  /** Stands in for a place. */
  static final String ANY = "any";

  private final int event;

  Occurrence(int event) {
    this.event = event;
  }

  String key() {
    return Text.lowerCase(name());
  }

  static List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (Occurrence occurrence : values()) {
      keys.add(occurrence.key());
    }
    return keys;
  }

  /** The test for a field such as {@code expanded: [4, 2]}, or null if there is no such field. */
  static @Nullable Predicate<Picture> namedIn(Tree fields, World world) {
    for (Occurrence occurrence : values()) {
      Tree subject = fields.find(occurrence.key());
      if (subject != null) {
        return occurrence == COLLISION
            ? picture -> picture.foundCollision
            : occurrence.to(subject, world);
      }
    }
    return null;
  }

  private Predicate<Picture> to(Tree subject, World world) {
    int place = placeOf(subject, world);
    // A node that really has such a name goes before the word.
    String word = place < 0 && subject.isText() ? Text.lowerCase(subject.asText()) : "";
    return picture -> {
      SearchPicture search = picture.search;
      boolean stated = picture.statedKind == event;
      if (search == null
          || !(this == EXPANDED ? picture.beganExpansion : stated || picture.kind == event)) {
        return false;
      }
      int entry = stated ? picture.statedEntry : picture.entry;
      return switch (word) {
        case ANY -> true;
        case "s", "start", "the start" -> entry == 0;
        case "g", "goal", "the goal" -> search.spec.isGoal(search.nodes.node(entry));
        default -> search.placeOf(entry) == place;
      };
    };
  }

  /** An edit may have walled the place up. Then it is no error: the moment just never comes. */
  private static int placeOf(Tree subject, World world) {
    try {
      return world.readPlace(subject, 1, Message.of("role.shown"));
    } catch (InputError noSuchPlace) {
      return -1;
    }
  }
}
