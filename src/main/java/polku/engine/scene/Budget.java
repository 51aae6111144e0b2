package polku.engine.scene;

import polku.engine.base.Message;

/** Counts a run's expansions against its limit. It counts work, not time, so all devices agree. */
public final class Budget {
  private final int limit;
  private int spent;
  private boolean ranOut;

  Budget(int limit) {
    this.limit = limit;
  }

  public int limit() {
    return limit;
  }

  public int spent() {
    return spent;
  }

  /** Takes one expansion from the budget, unless none is left. */
  public boolean trySpend() {
    if (spent == limit) {
      ranOut = true;
      return false;
    }
    spent++;
    return true;
  }

  /** Takes many at once; if there are not so many, all that are left. */
  public boolean trySpend(int count) {
    ranOut |= count > limit - spent;
    spent += Math.min(count, limit - spent);
    return !ranOut;
  }

  /** Whether an expansion has been refused. */
  public boolean ranOut() {
    return ranOut;
  }

  /** Why a run that ran out is incomplete. */
  public Message shortfall() {
    return Message.of("result.out-of-budget", limit);
  }
}
