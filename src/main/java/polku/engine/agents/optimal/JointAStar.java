package polku.engine.agents.optimal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.MoveCounts;
import polku.engine.agents.Plan;
import polku.engine.agents.PlanThenMove;
import polku.engine.agents.Proposal;
import polku.engine.agents.Traffic;
import polku.engine.base.Data;
import polku.engine.base.IntList;
import polku.engine.base.Message;
import polku.engine.base.PairIndex;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.scene.Outline;
import polku.engine.scene.Status;
import polku.engine.search.OpenList;
import polku.engine.search.SearchTree;
import polku.engine.trace.Generator;
import polku.engine.trace.Recorder;
import polku.engine.world.Edges;

/**
 * A* over all the agents at once. A node says where everyone is, and an edge moves them all. With
 * five choices each, n agents have 5ⁿ joint moves from every node, so this is for very few of them.
 *
 * <p>A turn costs 1 for each agent that has not finished. One on its goal may finish, which is free
 * but binds it to stay for ever. So the cheapest path is the plan with the least sum of costs.
 */
public final class JointAStar implements Generator<Proposal> {
  private static final Option COMBINATIONS = Option.integer("combinations", 1, 10_000_000, 500_000);
  private static final int MOST_AGENTS = 200;
  private static final int MOST_EXPANSIONS_DRAWN = 2000;
  private static final int NONE = -1;

  public static final Algorithm ALGORITHM =
      new Algorithm(
          "joint-astar",
          true,
          Algorithm.ANY_WORLD,
          PlanThenMove.optionsWith(List.of(COMBINATIONS)),
          scene ->
              new Outline(
                  "joint-astar", Map.of(), List.of(ConflictBased.NODE), PlanThenMove.layersWith()),
          context ->
              new PlanThenMove(
                  context,
                  new JointAStar(context, null, context.options().integer(COMBINATIONS)),
                  "joint-astar.move"),
          scene ->
              scene.agents().size() > MOST_AGENTS
                  ? Message.of("joint-astar.too-many", MOST_AGENTS)
                  : MoveCounts.objection(scene));

  private final Context context;
  private final Recorder recorder;
  private final Traffic traffic;
  private final int mostCombinations;
  private final List<Traveller> travellers = new ArrayList<>();

  /** A node is a list of poses, kept as a pair: the list without its last pose, and that pose. */
  private final PairIndex poses = new PairIndex();

  private final SearchTree tree = new SearchTree();
  private final OpenList open = new OpenList();
  private int combinations;
  private int collisions;
  private int expansions;
  private int nearest;
  private @Nullable Proposal result;

  /** For some of a scene's agents, or with null for its whole team. */
  JointAStar(Context context, @Nullable List<Traveller> chosen, int mostCombinations) {
    this.context = context;
    this.recorder = context.recorder();
    this.traffic = new Traffic(context.world(), context.scene().agents());
    this.mostCombinations = mostCombinations;
    travellers.addAll(chosen == null ? List.of() : chosen);
  }

  @Override
  public boolean advance() {
    if (result != null) {
      return false;
    }
    if (tree.size() == 0) {
      begin();
    } else if (combinations >= mostCombinations) {
      giveUp(Message.of("joint-astar.too-large", mostCombinations, tree.size()), false);
    } else if (open.isEmpty()) {
      // @line joint-astar.fail
      giveUp(Message.of("joint-astar.impossible", tree.size()), true);
    } else if (!context.budget().trySpend()) {
      giveUp(context.budget().shortfall(), false);
    } else {
      // @line joint-astar.loop joint-astar.pop
      expand(open.takeFirst());
    }
    return result == null;
  }

  // A pose is an agent's place, and how many turns of its next move it has stood through. A whole
  // move's worth means that it has finished.

  private static int pose(Agent agent, int place, int stood) {
    return place * (agent.pace() + 1) + stood;
  }

  private static int placeIn(int pose, Agent agent) {
    return pose / (agent.pace() + 1);
  }

  private static int stoodIn(int pose, Agent agent) {
    return pose % (agent.pace() + 1);
  }

  private Agent agent(int position) {
    return travellers.get(position).agent();
  }

  private int[] posesOf(int entry) {
    int[] all = new int[travellers.size()];
    for (int position = all.length - 1, node = tree.node(entry); position >= 0; position--) {
      all[position] = poses.second(node);
      node = poses.first(node);
    }
    return all;
  }

  private void begin() {
    if (travellers.isEmpty()) {
      context.scene().team().forEach(agent -> travellers.add(Traveller.of(agent, context.scene())));
    }
    int[] start = new int[travellers.size()];
    for (int position = 0; position < start.length; position++) {
      start[position] = pose(agent(position), agent(position).from(), 0);
    }
    // @line joint-astar.start
    reach(start, 0, SearchTree.NONE);
    recorder.step("joint-astar.start", "joint-astar.start", start.length, tree.h(0));
  }

  private void expand(int entry) {
    recorder.enter(ConflictBased.NODE, String.valueOf(++expansions));
    recorder.countWork(1);
    nearest = tree.h(entry) < tree.h(nearest) ? entry : nearest;
    if (expansions <= MOST_EXPANSIONS_DRAWN || tree.h(entry) == 0) {
      show(entry);
    }
    recorder.step(
        "joint-astar.pop",
        "joint-astar.pop",
        tree.g(entry),
        tree.h(entry),
        tree.g(entry) + tree.h(entry),
        open.size() + 1);
    // @line joint-astar.goal
    if (tree.h(entry) == 0) {
      recorder.step(
          "joint-astar.goal", "joint-astar.found", tree.g(entry), expansions, combinations);
      end(entry, null, false);
    } else {
      int triedBefore = combinations;
      int knownBefore = tree.size();
      collisions = 0;
      // @line joint-astar.each
      chooseMoves(entry, posesOf(entry), new int[travellers.size()], 0, 0);
      recorder.step(
          "joint-astar.each",
          "joint-astar.combines",
          combinations - triedBefore,
          collisions,
          tree.size() - knownBefore,
          tree.size());
    }
    recorder.leave();
  }

  /** Tries every move of one agent, and with each, every combination of moves of those after it. */
  private void chooseMoves(int entry, int[] before, int[] after, int position, int cost) {
    if (position == before.length) {
      combinations++;
      // @line joint-astar.update
      reach(after, tree.g(entry) + cost, entry);
      return;
    }
    Agent agent = agent(position);
    for (int next : choicesOf(travellers.get(position), before[position])) {
      after[position] = next;
      if (combinations >= mostCombinations) {
        return;
      }
      // @line joint-astar.skip
      if (collides(before, after, position)) {
        combinations++;
        collisions++;
      } else {
        chooseMoves(
            entry,
            before,
            after,
            position + 1,
            cost + (stoodIn(next, agent) == agent.pace() ? 0 : 1));
      }
    }
  }

  private static int[] choicesOf(Traveller traveller, int pose) {
    Agent agent = traveller.agent();
    int place = placeIn(pose, agent);
    int stood = stoodIn(pose, agent);
    IntList choices = new IntList();
    if (place == agent.to()) {
      choices.add(pose(agent, place, agent.pace()));
    }
    if (stood < agent.pace()) {
      choices.add(pose(agent, place, Math.min(stood + 1, agent.pace() - 1)));
    }
    Edges moves = new Edges();
    traveller.space().successors(place, moves);
    for (int move = 0; move < moves.size() && stood == agent.pace() - 1; move++) {
      if (traveller.distances().reaches(moves.node(move))) {
        choices.add(pose(agent, moves.node(move), 0));
      }
    }
    return choices.toArray();
  }

  private boolean collides(int[] before, int[] after, int position) {
    Agent agent = agent(position);
    int from = placeIn(before[position], agent);
    int to = placeIn(after[position], agent);
    for (int earlier = 0; earlier < position; earlier++) {
      Agent other = agent(earlier);
      if (traffic.collide(
          agent,
          from,
          to,
          other,
          placeIn(before[earlier], other),
          placeIn(after[earlier], other))) {
        return true;
      }
    }
    return false;
  }

  private void reach(int[] all, double g, int parent) {
    int node = NONE;
    double h = 0;
    for (int position = 0; position < all.length; position++) {
      Agent agent = agent(position);
      node = poses.intern(node, all[position]);
      int moves = travellers.get(position).distances().of(placeIn(all[position], agent));
      h += moves == 0 ? 0 : moves * agent.pace() - stoodIn(all[position], agent);
    }
    int entry = tree.entryOf(node);
    if (entry == SearchTree.NONE) {
      open.put(tree.add(node, g, h, parent), g + h, h);
    } else if (g < tree.g(entry)) {
      tree.reroute(entry, g, parent);
      open.put(entry, g + h, h);
    }
  }

  private Plan planTo(int entry) {
    int[] nodes = tree.routeTo(entry, Status.SOLVED).nodes();
    int[][] paths = new int[travellers.size()][nodes.length];
    for (int turn = 0; turn < nodes.length; turn++) {
      int[] all = posesOf(tree.entryOf(nodes[turn]));
      for (int position = 0; position < all.length; position++) {
        paths[position][turn] = placeIn(all[position], agent(position));
      }
    }
    Plan plan = new Plan(context.scene().agents());
    for (int position = 0; position < paths.length; position++) {
      plan.set(agent(position), paths[position]);
    }
    return plan;
  }

  private void show(int entry) {
    if (recorder.wantsDetail()) {
      Plan plan = planTo(entry);
      travellers.forEach(
          each -> recorder.path(AgentDisplay.PLAN, each.agent().index(), plan.path(each.agent())));
      recorder.showTurn(plan.lastTurn());
    }
  }

  /** What it has is the plan that brings the agents nearest to their goals. */
  private void giveUp(Message reason, boolean isProved) {
    show(nearest);
    recorder.step(
        isProved ? "joint-astar.fail" : "joint-astar.loop", "joint-astar.gives-up", reason);
    end(nearest, reason, isProved);
  }

  private void end(int entry, @Nullable Message shortfall, boolean isProved) {
    context.memory().hold(tree.size());
    result =
        Traveller.proposal(
            travellers,
            context.scene(),
            planTo(entry),
            shortfall,
            isProved,
            new Data().with("combinations", combinations));
  }

  @Override
  public Proposal result() {
    return requireNonNull(result);
  }
}
