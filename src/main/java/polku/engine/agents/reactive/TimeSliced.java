package polku.engine.agents.reactive;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polku.engine.agents.AgentDisplay;
import polku.engine.agents.Floor;
import polku.engine.base.Data;
import polku.engine.base.Message;
import polku.engine.scene.Agent;
import polku.engine.scene.Algorithm;
import polku.engine.scene.Context;
import polku.engine.scene.Option;
import polku.engine.search.BestFirstSearch;
import polku.engine.trace.Layer;

/**
 * A queue of searches under a budget of expansions for each frame, where a turn is a frame. A
 * search that does not fit is paused, and resumed in the next. No frame is slow, but agents have to
 * wait.
 */
public final class TimeSliced extends Loner {
  private static final Option SLICE = Option.integer("slice", 1, 100_000_000, 40);
  private static final Option QUEUE = Option.choice("queue", List.of("first-in", "round-robin"));
  private static final Layer WAITING = new Layer("waiting-by-turn", Layer.Kind.SERIES);

  public static final Algorithm ALGORITHM =
      entry("time-sliced", List.of(SLICE, QUEUE), TimeSliced::new, AVOIDED, WAITING);

  /** A search that has been asked for. */
  private static final class Request {
    final Agent agent;
    final Message reason;
    final int turn;
    @Nullable BestFirstSearch search;

    Request(Agent agent, Message reason, int turn) {
      this.agent = agent;
      this.reason = reason;
      this.turn = turn;
    }
  }

  private final List<Request> queue = new ArrayList<>();
  private final boolean[] isQueued;
  private final int[] waits;
  private final int slice;
  private final boolean sharesFrames;
  private int left;
  private int unserved;
  private boolean answeredAny;

  private TimeSliced(Context context, Floor floor) {
    super(context, floor);
    this.isQueued = new boolean[context.scene().agents().size()];
    this.waits = new int[isQueued.length];
    this.slice = context.options().integer(SLICE);
    this.sharesFrames = context.options().text(QUEUE).equals("round-robin");
  }

  @Override
  public void beginTurn() {
    super.beginTurn();
    for (Agent agent : lowestFirst()) {
      Message reason = reasonToPlan(agent);
      if (reason != null) {
        // @line time-sliced.ask
        queue.add(new Request(agent, reason, floor.turn()));
        isQueued[agent.index()] = true;
        stand(agent);
      }
    }
    left = slice;
    unserved = queue.size();
    answeredAny = false;
    recorder.mark(WAITING, Layer.NO_AGENT, floor.turn(), queue.size());
  }

  @Override
  protected @Nullable Message reasonToPlan(Agent agent) {
    return isQueued[agent.index()] ? null : lackOfFreeRoute(agent);
  }

  @Override
  protected BestFirstSearch search(Agent agent) {
    return astar(agent, around(agent, neighboursOf(agent)));
  }

  /** Gives the first in the queue its part of the frame. */
  @Override
  public boolean think() {
    // @line time-sliced.slice
    if (left == 0 || unserved == 0 || context.budget().ranOut()) {
      return false;
    }
    Request request = queue.remove(0);
    BestFirstSearch search = takeUp(request);
    int allowed = sharesFrames ? Math.max(1, left / unserved) : left;
    int before = context.budget().spent();
    boolean goesOn = true;
    while (goesOn && context.budget().spent() - before < allowed) {
      // @line time-sliced.replan
      goesOn = search.advance();
    }
    left -= context.budget().spent() - before;
    unserved--;
    if (goesOn) {
      // @line time-sliced.pause
      search.pause();
      queue.add(sharesFrames ? queue.size() : 0, request);
      recorder.step(
          "time-sliced.pause",
          sharesFrames ? "time-sliced.shares" : "time-sliced.pauses",
          request.agent.name(),
          allowed,
          queue.size() - 1);
      recorder.clear(AVOIDED, Layer.NO_AGENT);
    } else {
      answer(request, search);
    }
    recorder.leave();
    return true;
  }

  private BestFirstSearch takeUp(Request request) {
    BestFirstSearch search = request.search;
    if (search == null) {
      begin(request.agent, request.reason);
      search = search(request.agent);
      request.search = search;
    } else {
      AgentDisplay.enter(recorder, request.agent, floor.turn());
      recorder.step(
          "time-sliced.slice",
          "time-sliced.resumes",
          request.agent.name(),
          floor.turn() - request.turn,
          left);
      search.resume();
    }
    return search;
  }

  private void answer(Request request, BestFirstSearch search) {
    conclude(request.agent, search);
    search.release();
    isQueued[request.agent.index()] = false;
    waits[request.agent.index()] += floor.turn() - request.turn;
    answeredAny = true;
  }

  @Override
  public boolean isMidThought() {
    return !queue.isEmpty() && !answeredAny;
  }

  @Override
  public Data fields() {
    int[] all = waits.clone();
    queue.forEach(request -> all[request.agent.index()] += floor.turn() - request.turn);
    List<Integer> listed = new ArrayList<>();
    int longest = 0;
    for (int wait : all) {
      listed.add(wait);
      longest = Math.max(longest, wait);
    }
    return new Data().with("waits", listed).with("longestWait", longest);
  }
}
