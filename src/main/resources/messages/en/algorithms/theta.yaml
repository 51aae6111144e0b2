name: Theta*
summary: A* in which a node may take any ancestor in plain sight as its parent, so that paths go at any angle.
code:
  start: "open ← {start}"
  loop: "while open is not empty"
  pop: "  n ← open node with the lowest f"
  goal: "  if n is the goal: return path"
  each: "  for each neighbour m, not closed"
  see: "    if m sees parent(n): p ← that"
  bend: "    else p ← n"
  update: "    if cheaper: parent(m) ← p"
  fail: "return no path"
pop: "**{0}** has the lowest f, {1} + {2} = **{3}**, where h is the straight line to the goal. It is expanded next."
first: "**{0}** is beside the start {2}, so its route is that one move. {3}"
sees: "**{0}** can see {1}, the parent of {2}, so it is offered the **straight line** from there. {3}"
bends: "A wall hides {1} from **{0}**, so its route has to **bend** at {2}. {3}"
takes: It takes that, for g = {0}.
keeps: That is {0}, no better than the {1} it has.
found: "**{0}** is the goal, and no open node promises less than its **{1}**, so the search stops."
path: The parents give a path of {0} straight {0|line|lines}, **{1}** long in all. Finding it took **{2}** {2|expansion|expansions}.
/layer:
  sight-clear: in sight
  sight-blocked: hidden
