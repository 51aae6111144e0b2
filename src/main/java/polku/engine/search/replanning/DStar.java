package polku.engine.search.replanning;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.base.Cost;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.Finder;
import polku.engine.search.PathSearch;
import polku.engine.search.Route;
import polku.engine.search.Situation;
import polku.engine.trace.Place;
import polku.engine.trace.Priority;
import polku.engine.trace.SearchSpec;
import polku.engine.trace.TableLog;
import polku.engine.trace.TableLog.Row;
import polku.engine.world.Edges;
import polku.engine.world.Graph;

/**
 * D* (Stentz 1994): Dijkstra's algorithm from the goal, which repairs itself. Each node has h, its
 * cost to the goal, a pointer to the next node on the way, and k, the least h that it has had since
 * it was opened. The lowest k goes first. A node whose h is above its k is a RAISE state, and
 * passes bad news to those that point at it. Any other is a LOWER state, and offers its route
 * around.
 */
public final class DStar implements Finder.Planner, PathSearch {
  public static final Finder FINDER =
      new Finder(
          Algorithm.ANY_WORLD, List.of(), Outline.ofSearch("dstar"), Table::objection, DStar::new);

  private final Context context;
  private final Table table;
  private final TableLog log;

  /** To D* a blocked move is still an edge, of infinite cost: news must travel along it. */
  private final Graph adjacency;

  private final Edges neighbours = new Edges();
  private final Edges out = new Edges();
  private final Edges in = new Edges();
  private Situation situation;
  private boolean hasNews;
  private @Nullable Route result;

  private DStar(Context context, Agent agent) {
    this.context = context;
    this.table = new Table(context.memory());
    this.adjacency = context.world().unobstructed(context.scene().movement());
    this.situation = Situation.of(context, agent);
    this.log =
        new TableLog(
            context.recorder(),
            SearchSpec.stating("dstar", adjacency, node -> false, context.choices(), Priority.K));
  }

  @Override
  public PathSearch search(Situation now) {
    situation = now;
    hasNews = true;
    result = null;
    return this;
  }

  @Override
  public boolean advance() {
    if (hasNews) {
      takeInNews();
    } else if (result != null) {
      return false;
      // @line dstar.loop
    } else if (isAgentSettled()) {
      end();
    } else if (!context.budget().trySpend()) {
      result = Route.none(Status.PARTIAL);
      log.conclude("loop", "out-of-budget", context.budget().limit(), table.open.size());
    } else {
      // @line dstar.pop
      process(table.top());
    }
    return result == null;
  }

  private void takeInNews() {
    hasNews = false;
    log.enter();
    if (!table.has(situation.to())) {
      // @line dstar.start
      insert(situation.to(), 0, Table.NONE);
      log.step("start", "start", new Place(situation.to()));
      return;
    }
    int reopened = 0;
    for (int node : situation.affected()) {
      // @line dstar.change
      if (table.has(node) && !table.isOpen(node)) {
        insert(node, h(node), table.pointer(node));
        reopened++;
      }
    }
    log.step("change", reopened == 0 ? "untouched" : "touched", reopened);
  }

  /** Every h up to the lowest k is right. */
  private boolean isAgentSettled() {
    int agent = situation.from();
    return Double.isInfinite(table.topKey())
        || (table.topKey() >= h(agent) && !table.isOpen(agent));
  }

  private void process(int node) {
    double k = table.topKey();
    adjacency.successors(node, neighbours);
    situation.graph().successors(node, out);
    situation.graph().predecessors(node, in);
    log.expand(node);
    store(node, h(node), k, table.pointer(node), false);
    log.step("pop", k < h(node) ? "raise" : "lower", new Place(node), h(node), k);
    if (k < h(node)) {
      // @line dstar.rescue
      rescue(node, k);
    }
    for (int edge = 0; edge < neighbours.size(); edge++) {
      if (k == h(node)) {
        lower(node, neighbours.node(edge));
      } else {
        raise(node, neighbours.node(edge), k);
      }
    }
    log.endExpansion();
  }

  /**
   * Before bad news is passed on, a neighbour whose h is known to be right may offer a way round.
   */
  private void rescue(int node, double k) {
    for (int edge = 0; edge < out.size(); edge++) {
      int other = out.node(edge);
      if (h(other) <= k && through(other, out) < h(node)) {
        store(node, through(other, out), k, other, false);
        log.step("rescue", "rescued", new Place(node), h(node), new Place(other));
      }
    }
  }

  private void lower(int node, int other) {
    double offer = Cost.round(h(node) + in.costTo(other));
    // @line dstar.lower
    if (table.pointer(other) == node ? offer != h(other) : offer < h(other)) {
      passOn(node, other, offer, "lower");
    }
  }

  private void raise(int node, int other, double k) {
    double offer = Cost.round(h(node) + in.costTo(other));
    boolean follows = table.pointer(other) == node;
    // @line dstar.raise
    if (follows ? offer != h(other) : !table.has(other) && !Double.isInfinite(offer)) {
      passOn(node, other, offer, "raise");
      // @line dstar.again
    } else if (!follows && offer < h(other)) {
      insert(node, h(node), table.pointer(node));
      log.step("again", "offers-later", new Place(node), new Place(other), h(node));
    } else if (!follows && through(other, out) < h(node) && !table.isOpen(other) && h(other) > k) {
      insert(other, h(other), table.pointer(other));
      log.step("again", "helps-later", new Place(other), new Place(node), h(other));
    }
  }

  private void passOn(int node, int other, double offer, String line) {
    double former = h(other);
    insert(other, offer, node);
    log.step(
        line, offer > former ? "rises" : "falls", new Place(other), offer, former, new Place(node));
  }

  private double through(int other, Edges edges) {
    return Cost.round(h(other) + edges.costTo(other));
  }

  private void insert(int node, double newH, int pointer) {
    double k = Math.min(newH, table.isOpen(node) ? table.second(node) : h(node));
    store(node, newH, k, pointer, true);
  }

  private void store(int node, double h, double k, int pointer, boolean isOpen) {
    table.set(node, h, k, pointer);
    if (isOpen) {
      table.queue(node, k, 0);
    }
    log.set(node, new Row(h, k, k, 0, isOpen, k < h, pointer));
  }

  private double h(int node) {
    return table.first(node);
  }

  private void end() {
    int agent = situation.from();
    if (Double.isInfinite(h(agent))) {
      // @line dstar.fail
      result = Route.none(Status.NO_PATH);
      log.conclude("fail", "cut-off", new Place(agent));
    } else {
      // @line dstar.goal
      result = new Route(Status.SOLVED, table.follow(agent, situation.to()), h(agent));
      log.conclude("goal", "settled", new Place(agent), h(agent), table.open.size());
    }
  }

  @Override
  public Route result() {
    return requireNonNull(result);
  }
}
