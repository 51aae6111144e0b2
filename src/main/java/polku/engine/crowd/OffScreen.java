package polku.engine.crowd;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.Floor;
import polku.engine.agents.TurnByTurn;
import polku.engine.agents.reactive.LocalRepair;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.scene.Scene;
import polku.engine.search.Finder;
import polku.engine.trace.Layer;
import polku.engine.trace.Place;
import polku.engine.world.Edges;
import polku.engine.world.Grid;

/**
 * Collisions that nobody sees need no search (Arikan, Chenney and Forsyth 2001). In view, agents
 * repair their routes as usual. Out of view they pass through each other, and lose only the time
 * that going round would have taken.
 */
public final class OffScreen extends LocalRepair {
  private static final String ID = "offscreen";
  private static final Option DELAY = Option.integer("delay", 0, 100, 1);
  private static final int TURNS_BEFORE_GOING_ROUND = 2;
  private static final int LOOK_AROUND = 2;

  private static final Layer CAMERA = new Layer("camera", Layer.Kind.WINDOW, Layer.Tone.SPECIAL);

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Finder.GRIDS,
          options(),
          Outline.ofSearch("astar", AVOIDED, CAMERA).within(ID, ID + ".replan"),
          OffScreen::objection,
          OffScreen::new);

  private final Grid grid;

  // By agent: the turns that it has lost to the meeting ahead, and stood before a blocked way.
  private final int[] delayed;
  private final int[] blocked;

  private final Map<Integer, List<Agent>> occupants = new LinkedHashMap<>();
  private final List<Object> views = new ArrayList<>();
  private Viewfinder view;
  private boolean hasSettled;
  private int passes;
  private int relocations;

  private OffScreen(Context context, Floor floor) {
    super(context, floor);
    this.grid = (Grid) context.world();
    this.delayed = new int[team.size()];
    this.blocked = new int[team.size()];
    this.view = new Viewfinder(context.scene(), 0);
    floor.allowOverlaps();
  }

  private static List<Option> options() {
    List<Option> all = new ArrayList<>(Viewfinder.OPTIONS);
    all.add(DELAY);
    return all;
  }

  private static @Nullable Message objection(Scene scene) {
    return scene.team().size() < scene.agents().size()
        ? Message.of(ID + ".outsiders")
        : Groups.objection(scene);
  }

  @Override
  public void showTurn() {
    view = new Viewfinder(context.scene(), floor.turn());
    double[] row = view.toRow();
    recorder.show(CAMERA, row);
    views.add(List.of((int) row[0], (int) row[1], (int) row[2], (int) row[3]));
  }

  @Override
  public void beginTurn() {
    super.beginTurn();
    hasSettled = false;
    occupants.clear();
    team.forEach(
        agent ->
            occupants.computeIfAbsent(floor.placeOf(agent), place -> new ArrayList<>()).add(agent));
  }

  private boolean isSeen(Agent agent) {
    return view.shows(floor.placeOf(agent)) || view.shows(next(agent));
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    if (isSeen(agent)) {
      return super.reasonToPlan(agent);
    }
    if (blocked[agent.index()] < TURNS_BEFORE_GOING_ROUND) {
      return lackOfRoute(agent);
    }
    blocked[agent.index()] = 0;
    agitate(agent);
    return Message.of(ID + ".gives-up");
  }

  @Override
  public boolean think() {
    if (super.think()) {
      return true;
    }
    if (!hasSettled) {
      hasSettled = true;
      for (Agent agent : team) {
        if (!isSeen(agent) && next(agent) != floor.placeOf(agent)) {
          meetUnseen(agent);
        }
      }
      keepApartIn(new Viewfinder(context.scene(), floor.turn() + 1));
    }
    return false;
  }

  /** An agent passes through another only where it could have gone round, and loses time by it. */
  private void meetUnseen(Agent agent) {
    int index = agent.index();
    Agent other = inTheWayOf(agent);
    if (other == null) {
      delayed[index] = 0;
    } else if (delayed[index] == 0 && !hasWayRound(agent)) {
      // @line offscreen.block
      waitATurn(agent);
      blocked[index]++;
      recorder.step(
          ID + ".block",
          ID + ".block",
          agent.name(),
          other.name(),
          new Place(floor.placeOf(other)));
    } else if (delayed[index] < context.options().integer(DELAY)) {
      // @line offscreen.slow
      waitATurn(agent);
      delayed[index]++;
      recorder.step(
          ID + ".slow", ID + ".slow", agent.name(), other.name(), new Place(floor.placeOf(other)));
    } else {
      delayed[index] = 0;
      passes++;
    }
  }

  /** One that is moving on ahead is in nobody's way. */
  private @Nullable Agent inTheWayOf(Agent agent) {
    for (Agent other : occupants.getOrDefault(next(agent), List.of())) {
      if (next(other) == floor.placeOf(other) || next(other) == floor.placeOf(agent)) {
        return other;
      }
    }
    return null;
  }

  /** Looks only at the cells close by, which count as work. */
  private boolean hasWayRound(Agent agent) {
    int obstacle = next(agent);
    NodeIndex onwards = new NodeIndex();
    for (int place : ahead(agent)) {
      if (place != floor.placeOf(agent) && place != obstacle) {
        onwards.intern(place);
      }
    }
    NodeIndex reached = new NodeIndex();
    reached.add(floor.placeOf(agent));
    Edges moves = new Edges();
    boolean isFound = false;
    int looked = 0;
    for (; looked < reached.size() && !isFound; looked++) {
      context.scene().graphFor(agent).successors(reached.node(looked), moves);
      for (int move = 0; move < moves.size(); move++) {
        int cell = moves.node(move);
        if (cell != obstacle
            && Groups.apart(grid, cell, obstacle) <= LOOK_AROUND
            && !hasStander(cell)) {
          reached.intern(cell);
          isFound |= onwards.indexOf(cell) != NodeIndex.ABSENT || onwards.size() == 0;
        }
      }
    }
    int before = context.budget().spent();
    context.budget().trySpend(looked);
    recorder.countWork(context.budget().spent() - before);
    return isFound;
  }

  private boolean hasStander(int cell) {
    for (Agent other : occupants.getOrDefault(cell, List.of())) {
      if (!isUnderWay(other)) {
        return true;
      }
    }
    return false;
  }

  /** Nobody may meet or swap where the camera will be. Those it finds together are put apart. */
  private void keepApartIn(Viewfinder coming) {
    Map<Integer, Agent> holders = new LinkedHashMap<>();
    for (boolean changed = true; changed; ) {
      changed = false;
      holders.clear();
      team.forEach(
          agent ->
              holders.putIfAbsent(next(agent) == floor.placeOf(agent) ? next(agent) : -1, agent));
      for (Agent agent : team) {
        int to = next(agent);
        boolean isWatched = coming.shows(to) || coming.shows(floor.placeOf(agent));
        if (to != floor.placeOf(agent)
            && ((coming.shows(to) && holders.putIfAbsent(to, agent) != null)
                || (isWatched && swaps(agent)))) {
          waitATurn(agent);
          changed = true;
        }
      }
    }
    NodeIndex taken = new NodeIndex();
    team.forEach(agent -> taken.intern(next(agent)));
    for (Agent agent : team) {
      if (coming.shows(next(agent)) && !agent.is(holders.get(next(agent)))) {
        // @line offscreen.place
        relocate(agent, taken);
      }
    }
  }

  private boolean swaps(Agent agent) {
    for (Agent other : occupants.getOrDefault(next(agent), List.of())) {
      if (next(other) == floor.placeOf(agent)) {
        return true;
      }
    }
    return false;
  }

  /** To the nearest free cell that it could walk to. There is one, as all had one at the start. */
  private void relocate(Agent agent, NodeIndex taken) {
    NodeIndex reached = new NodeIndex();
    reached.add(floor.placeOf(agent));
    Edges moves = new Edges();
    int nearest = 0;
    for (; taken.indexOf(reached.node(nearest)) != NodeIndex.ABSENT; nearest++) {
      context.scene().graphFor(agent).successors(reached.node(nearest), moves);
      for (int move = 0; move < moves.size(); move++) {
        reached.intern(moves.node(move));
      }
    }
    taken.add(reached.node(nearest));
    follow(agent, new int[] {floor.placeOf(agent), reached.node(nearest)});
    stopWaiting(agent);
    relocations++;
    recorder.step(ID + ".place", ID + ".place", agent.name(), new Place(reached.node(nearest)));
  }

  @Override
  public Data fields() {
    return new Data()
        .with("passes", passes)
        .with("relocations", relocations)
        .with("cameras", views);
  }
}
