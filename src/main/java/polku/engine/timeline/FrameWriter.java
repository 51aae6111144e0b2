package polku.engine.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Messages;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Option;
import polku.engine.trace.Layer;
import polku.engine.trace.Scope;
import polku.engine.trace.Tape;
import polku.engine.world.Graph;
import polku.engine.world.World;

/** Turns a picture into the data that views draw. {@code web/player/types.d.ts} has its shape. */
final class FrameWriter {
  private static final int OPEN_ROWS = 40;
  private static final int MOST_TIMED_NODES = 4000;

  /** Of more agents a frame has only the last few turns, so that it is quick at any turn. */
  private static final int LARGEST_CROWD_IN_FULL = 200;

  private static final int TURNS_OF_A_CROWD = 4;

  private final Tape tape;
  private final World world;
  private final Messages messages;

  FrameWriter(Tape tape, World world, Messages messages) {
    this.tape = tape;
    this.world = world;
    this.messages = messages;
  }

  Data write(Picture picture, Step step, @Nullable Step summary) {
    List<Data> scopes = new ArrayList<>();
    for (Scope scope : picture.scopes()) {
      scopes.add(new Data().with("kind", scope.kind()).with("label", scope.label()));
    }
    List<Data> layers = new ArrayList<>();
    picture.marks.values().forEach(marks -> layers.add(layer(marks)));
    return new Data()
        .with("step", picture.step)
        .withAll(telling(step))
        .with("summary", summary == null ? null : telling(summary))
        .with("scopes", scopes)
        .with("expanded", picture.expanded)
        .with("turn", picture.turn)
        .with("now", picture.now)
        .with("agent", picture.agent)
        .with("layers", layers)
        .with("search", picture.search == null ? null : search(picture.search));
  }

  private Data telling(Step step) {
    return new Data()
        .with("line", step.line())
        .with("caption", messages.spans(step.caption()))
        .with("places", step.places());
  }

  private Data layer(Picture.Marks all) {
    boolean isCrowd =
        all.layer().kind() == Layer.Kind.POSITIONS && all.length() > LARGEST_CROWD_IN_FULL;
    Picture.Marks latest = isCrowd ? all.latest(TURNS_OF_A_CROWD) : all;
    return new Data()
        .with("id", latest.layer().id())
        .with("kind", Option.nameOf(latest.layer().kind()))
        .with("agent", latest.agent())
        .with("values", latest.values(tape));
  }

  private Data search(SearchPicture search) {
    boolean timed = search.nodes.size() > 0 && search.turnOf(0) != Graph.TIMELESS;
    List<Integer> route = new ArrayList<>();
    // While a search repairs itself, its parents may lead round in a circle.
    for (int entry = search.current;
        entry != SearchPicture.NONE && route.size() < search.nodes.size();
        entry = search.parent[entry]) {
      route.add(search.placeOf(entry));
    }
    Collections.reverse(route);
    return new Data()
        .with("listing", search.spec.listing())
        .with("priority", search.spec.priority().id())
        .with("tones", search.spec.statesItsTable() ? tones(search) : null)
        .with("timed", timed)
        .with("timedNodes", timed ? timedNodes(search) : null)
        .with("expanding", search.expansionStart != SearchPicture.NONE)
        .with("route", route)
        .with("openCount", search.openCount)
        .with("closedCount", search.nodes.size() - search.openCount)
        .with("openList", openList(search, timed))
        .withAll(byPlace(search, timed));
  }

  /** For each of the first nodes: its place, its turn, its parent's row, and 1 if it is open. */
  private static int[] timedNodes(SearchPicture search) {
    int[] rows = new int[4 * Math.min(MOST_TIMED_NODES, search.nodes.size())];
    for (int entry = 0; 4 * entry < rows.length; entry++) {
      rows[4 * entry] = search.placeOf(entry);
      rows[4 * entry + 1] = search.turnOf(entry);
      rows[4 * entry + 2] = search.parent[entry];
      rows[4 * entry + 3] = search.isOpen(entry) ? 1 : 0;
    }
    return rows;
  }

  private static int[] tones(SearchPicture search) {
    int[] tones = new int[search.nodes.size()];
    for (int entry = 0; entry < tones.length; entry++) {
      tones[entry] = search.toneOf(entry);
    }
    return tones;
  }

  /**
   * A row for each place reached. Where space-time has many nodes at a place, the row has the
   * values of the first, and counts those closed.
   */
  private Data byPlace(SearchPicture search, boolean timed) {
    NodeIndex rows = new NodeIndex();
    int count = 0;
    int most = search.nodes.size();
    int[] places = new int[most];
    int[] parents = new int[most];
    int[] closed = new int[most];
    double[] g = new double[most];
    double[] h = new double[most];
    for (int entry = 0; entry < most; entry++) {
      int place = search.placeOf(entry);
      int row = timed ? rows.intern(place) : entry;
      if (row == count) {
        count++;
        places[row] = place;
        parents[row] =
            search.parent[entry] == SearchPicture.NONE ? -1 : search.placeOf(search.parent[entry]);
        g[row] = search.g[entry];
        h[row] = search.h[entry];
      }
      closed[row] += search.isOpen(entry) ? 0 : 1;
    }
    return new Data()
        .with("places", timed ? Arrays.copyOf(places, count) : places)
        .with("points", world.pointsOf(places))
        .with("parents", timed ? Arrays.copyOf(parents, count) : parents)
        .with("closed", timed ? Arrays.copyOf(closed, count) : closed)
        .with("g", timed ? Arrays.copyOf(g, count) : g)
        .with("h", timed ? Arrays.copyOf(h, count) : h);
  }

  /** The open nodes that would be expanded first, in that order. */
  private List<Data> openList(SearchPicture search, boolean timed) {
    int[] first = new int[OPEN_ROWS + 1];
    int count = 0;
    for (int position = 0; position < search.openCount; position++) {
      int entry = search.open[position];
      int hole = count;
      for (; hole > 0 && search.goesBefore(entry, first[hole - 1]); hole--) {
        first[hole] = first[hole - 1];
      }
      first[hole] = entry;
      count = Math.min(count + 1, OPEN_ROWS);
    }
    List<Data> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      int entry = first[row];
      rows.add(
          new Data()
              .with("place", search.placeOf(entry))
              .with("name", world.nameOf(search.placeOf(entry)))
              .with("turn", timed ? search.turnOf(entry) : null)
              .with("g", search.g[entry])
              .with("h", search.h[entry])
              .with("f", search.f(entry))
              .with("other", search.isOtherKind(entry) ? true : null));
    }
    return rows;
  }
}
