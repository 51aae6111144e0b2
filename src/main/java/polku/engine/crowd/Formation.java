package polku.engine.crowd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.agents.Plan;
import polku.engine.agents.Steering;
import polku.engine.agents.TurnByTurn;
import polku.engine.base.Data;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.NodeIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Outline;
import polku.engine.search.BestFirstSearch;
import polku.engine.search.Finder;
import polku.engine.search.Heuristics;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.trace.Layer;
import polku.engine.trace.Recorder;
import polku.engine.trace.SearchSpec;
import polku.engine.world.Graph;
import polku.engine.world.Grid;
import polku.engine.world.Heuristic;
import polku.engine.world.TollGraph;

/**
 * A rigid group is one large agent. Its leader searches only the cells on which the whole shape
 * fits, and all make the leader's moves together, at the pace of the slowest.
 */
public final class Formation implements Steering {
  private static final String ID = "formation";
  private static final int TURNS_BEFORE_GOING_ROUND = 3;
  private static final int MOST_CELLS_SHOWN = 20_000;

  private static final Layer TOO_TIGHT = new Layer("too-tight", Layer.Kind.AREA, Layer.Tone.BAD);

  public static final Algorithm ALGORITHM =
      TurnByTurn.using(
          Finder.GRIDS,
          List.of(),
          Outline.ofSearch("astar", TOO_TIGHT).within(ID, ID + ".search"),
          Groups::objection,
          Formation::new);

  /** One rigid group. */
  private static final class Body {
    final List<Agent> members;
    final Agent leader;
    int[] route = new int[0];
    int progress;
    int heldUp;
    boolean moves;
    boolean mustPlan = true;
    @Nullable Message failure;

    Body(List<Agent> members, Agent leader) {
      this.members = members;
      this.leader = leader;
    }

    boolean isUnderWay() {
      return progress + 1 < route.length;
    }
  }

  private final Context context;
  private final Recorder recorder;
  private final Floor floor;
  private final Grid grid;
  private final List<Body> bodies = new ArrayList<>();
  private final @Nullable Body[] bodyOf;
  private int asked;
  private int searches;
  private @Nullable PathSearch search;

  private Formation(Context context, Floor floor) {
    this.context = context;
    this.recorder = context.recorder();
    this.floor = floor;
    this.grid = (Grid) context.world();
    this.bodyOf = new Body[context.scene().agents().size()];
    for (List<Agent> group : Groups.of(context.scene())) {
      Body body = new Body(group, Groups.middleOf(group, grid));
      bodies.add(body);
      group.forEach(member -> bodyOf[member.index()] = body);
    }
  }

  @Override
  public void beginTurn() {
    asked = 0;
    for (Body body : bodies) {
      body.progress += body.moves ? 1 : 0;
      body.moves = false;
    }
  }

  @Override
  public boolean think() {
    if (search != null) {
      // @line formation.search
      if (!search.advance()) {
        adopt(bodies.get(asked - 1), search);
        search = null;
      }
      return true;
    }
    while (asked < bodies.size()) {
      Body body = bodies.get(asked++);
      if (body.mustPlan) {
        plan(body);
        return true;
      }
    }
    decideWhoMoves();
    return false;
  }

  private void plan(Body body) {
    body.mustPlan = false;
    body.heldUp = 0;
    AgentDisplay.enter(recorder, body.leader, floor.turn());
    for (Agent member : body.members) {
      if (cellOf(member, body, body.leader.to()) != member.to()) {
        fail(body, Message.of(ID + ".other-shape", member.name()));
        recorder.leave();
        return;
      }
    }
    // At first only those that will never move are obstacles. After a hold-up, everyone is.
    NodeIndex standing = new NodeIndex();
    for (Agent other : context.scene().agents()) {
      boolean isIdle = bodyOf[other.index()] == null && !other.isOutsider();
      if (bodyOf[other.index()] != body && (isIdle || floor.turn() > 0)) {
        standing.intern(floor.placeOf(other));
      }
    }
    // @line formation.fit
    IntPredicate fits = place -> fits(body, place, standing);
    showTooTight(body, fits);
    Graph graph =
        new TollGraph(
            context.scene().graphFor(body.leader),
            place -> fits.test(place) ? 0 : Double.POSITIVE_INFINITY);
    Heuristic estimate = Heuristics.admissible(context, body.leader);
    SearchSpec spec =
        new SearchSpec(
            "astar", graph, node -> node == body.leader.to(), context.choices(), estimate, false);
    search = new BestFirstSearch(context, spec, floor.placeOf(body.leader));
    searches++;
  }

  /** Where a member is when the leader is on a place; −1 if that is off the map. */
  private int cellOf(Agent member, Body body, int place) {
    double x = grid.x(place) + grid.x(member.from()) - grid.x(body.leader.from());
    double y = grid.y(place) + grid.y(member.from()) - grid.y(body.leader.from());
    return x < 0 || y < 0 || x >= grid.width() || y >= grid.height()
        ? -1
        : (int) (y * grid.width() + x);
  }

  private boolean fits(Body body, int place, NodeIndex standing) {
    for (Agent member : body.members) {
      int cell = cellOf(member, body, place);
      if (cell < 0
          || grid.terrainAt(cell).medium() != grid.terrainAt(member.from()).medium()
          || standing.indexOf(cell) != NodeIndex.ABSENT) {
        return false;
      }
    }
    return true;
  }

  private void showTooTight(Body body, IntPredicate fits) {
    IntList tight = new IntList();
    for (int place = 0;
        recorder.wantsDetail() && place < grid.size() && grid.size() <= MOST_CELLS_SHOWN;
        place++) {
      if (!grid.isWall(place) && !fits.test(place)) {
        tight.add(place);
      }
    }
    recorder.path(TOO_TIGHT, Layer.NO_AGENT, tight.toArray());
    recorder.step(
        ID + ".fit",
        ID + (floor.turn() == 0 ? ".fit" : ".fit-again"),
        body.leader.name(),
        body.members.size(),
        span(body, grid::x),
        span(body, grid::y));
  }

  private double span(Body body, IntToDoubleFunction coordinate) {
    List<Double> values = new ArrayList<>();
    body.members.forEach(member -> values.add(coordinate.applyAsDouble(member.from())));
    return Collections.max(values) - Collections.min(values) + 1;
  }

  private void adopt(Body body, PathSearch ended) {
    Route route = ended.result();
    if (route.isFound()) {
      // @line formation.follow
      body.route = route.nodes();
      body.progress = 0;
      recorder.clear(AgentDisplay.INTENT, body.leader.index());
      recorder.mark(AgentDisplay.INTENT, body.leader.index(), floor.turn());
      recorder.row(
          AgentDisplay.INTENT,
          body.leader.index(),
          Plan.paced(route.nodes(), Groups.slowestOf(body.members)));
      recorder.step(
          ID + ".follow",
          ID + ".follow",
          body.members.size(),
          route.moves(),
          Groups.slowestOf(body.members));
    } else if (body.route.length > 0 || context.budget().ranOut()) {
      recorder.step(ID + ".follow", ID + ".waits", body.leader.name());
    } else {
      fail(
          body,
          Message.of(
              ID + ".too-wide", body.leader.name(), span(body, grid::x), span(body, grid::y)));
    }
    recorder.leave();
    ended.release();
  }

  private void fail(Body body, Message reason) {
    body.failure = reason;
    recorder.step(ID + ".follow", ID + ".fails", reason);
  }

  /** If any member would run into anyone, all wait. Else the shape would break. */
  private void decideWhoMoves() {
    Map<Integer, Agent> claims = new LinkedHashMap<>();
    for (Agent agent : context.scene().agents()) {
      claims.put(floor.placeOf(agent), agent);
    }
    for (Agent agent : context.scene().agents()) {
      if (agent.isOutsider()) {
        claims.putIfAbsent(floor.headingOfOutsider(agent), agent);
      }
    }
    for (Body body : bodies) {
      boolean isRested = body.isUnderWay();
      boolean isClear = true;
      for (Agent member : body.members) {
        Agent holder =
            body.isUnderWay()
                ? claims.get(cellOf(member, body, body.route[body.progress + 1]))
                : null;
        isRested &= floor.mayMove(member);
        isClear &= holder == null || bodyOf[holder.index()] == body;
      }
      body.moves = isRested && isClear;
      body.heldUp = isClear ? 0 : body.heldUp + 1;
      // A later group waits longer, so that two do not dodge each other in step for ever.
      body.mustPlan = body.heldUp >= TURNS_BEFORE_GOING_ROUND + bodies.indexOf(body) % 3;
      body.members.forEach(member -> claims.put(next(member), member));
    }
  }

  @Override
  public int next(Agent agent) {
    Body body = bodyOf[agent.index()];
    return body != null && body.moves
        ? cellOf(agent, body, body.route[body.progress + 1])
        : floor.placeOf(agent);
  }

  @Override
  public @Nullable Message resignation() {
    Message first = null;
    for (Body body : bodies) {
      if (body.isUnderWay()) {
        return null;
      }
      first = first == null ? body.failure : first;
    }
    return first;
  }

  @Override
  public int replans() {
    return Math.max(0, searches - bodies.size());
  }

  @Override
  public Data fields() {
    return new Data().with("groups", bodies.size()).with("searchCount", searches);
  }
}
