name: Windowed HCA*
summary: Agents cooperate for only a window of turns ahead, and plan again as they go, also after they have arrived.
code:
  turn: "each turn"
  ask: "  for each agent whose time it is"
  replan: "    path ← A* for one window"
  follow: "    reserve it, in place of the old"
  step: "  everyone takes a step"
  stop: "until all arrive, or are stuck"
due: since its time has come, with {0} {0|turn|turns} of its last window left
bumped: since a bump has put it behind its reservations
was-cut-short: since its last plan did not last for a whole window
reserves: "**{0}** reserves its next {3} {3|turn|turns}, up to **{1} at turn {2}**. From there it counts only on the distance."
reserves-to-goal: "**{0}** reserves its next {3} {3|turn|turns}. It is on its goal {1} by the end of them, where waiting is free."
steps-off: "**{0}** is on its goal, but another agent needs the cell. It reserves a way to **step off**, up to {1} at turn {2}."
cut-short: "The reservations leave **{0}** no full window. It takes the **{3} {3|turn|turns}** that it can get, up to {1}, and will try again."
levels-need-grid: a level above 0 needs a grid.
