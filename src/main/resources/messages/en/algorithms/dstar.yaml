name: D*
summary: Stentz's search from the goal. After a change, RAISE states spread the bad news and LOWER states the new routes.
code:
  start: "at first: h(goal) ← 0; open it"
  change: "open the nodes around each change"
  loop: "while lowest k < h(agent)"
  pop: "  n ← open node with the lowest k"
  rescue: "  if k < h(n): seek a way round"
  lower: "  LOWER, k = h(n): offer n's route"
  raise: "  RAISE, k < h(n): pass the rise on"
  again: "    open whoever could do better"
  goal: "if h(agent) < ∞: return path"
  fail: "return no path"
other-kind: RAISE
start: Costs are counted from the goal **{0}**, which is open with **h = 0**. There is no estimate to steer by.
touched: "**{0}** closed {0|node|nodes} around the change {0|is|are} opened again, to look at {0|its|their} moves anew."
lower: "**{0}** has the lowest k, {2}, and its h is the same. It is a **LOWER** state: its cost is right, and it offers its route around."
raise: "**{0}** has the lowest k, {2}, but its h has risen to {1}. It is a **RAISE** state, and those that point at it must be told."
rescued: "**{0}** finds a way round through {2}, whose cost is known to be right, so its h is only **{1}**."
rises: "**{0}** points at {3}, so its cost rises with that one's, from {2} to **{1}**."
falls: "**{0}** is offered a route through {3} for **{1}**, which beats its {2}. It points there now, and is open."
offers-later: "**{0}** could lower the cost of {1}, but its own h = {2} is not certain yet. It is opened again, to offer that later."
helps-later: "**{0}** could lower the cost of {1}. It is opened again with k = {2}, to do so when its turn comes."
path: Following the pointers to the goal gives a path of {0} {0|move|moves} that costs **{1}**. Finding it took **{2}** {2|expansion|expansions}.
