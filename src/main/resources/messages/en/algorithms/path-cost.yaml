name: Tolls on paths
summary: Cells on the others' routes cost more, which spreads the traffic out but never shuts a way.
code:
  turn: "each turn"
  ask: "  for each agent about to collide"
  toll: "    add tolls on others' routes"
  replan: "    path ← A*, neighbours as walls"
  follow: "    follow it, or wait a turn"
  step: "  everyone takes a step"
  stop: "until all arrive, or are stuck"
tolled: "For **{0}**, the {1} {1|cell|cells} where the others are or mean to go {1|costs|cost} **{2} more** for each of them."
/option:
  toll: What a cell costs on top, for each other agent whose route it is on.
/layer:
  tolls: toll
