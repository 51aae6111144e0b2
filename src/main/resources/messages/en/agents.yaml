# What the algorithms for many agents have in common.
agents:
  others: "{0} others"
  meeting: "{0} meet on {1} at turn {2}"
  swap: "{0} swap {3} and {1} at turn {2}"
  executed: "{0} {1}"
  no-conflict: The plan has no conflict.
  conflicts: "The plan has {0} {0|conflict:|conflicts, the first being that} {1}."
  as-planned: Everyone moves as planned and has arrived by turn {0}, with a sum of costs of {1}.
  by-bumping: "The agents get through only by bumping: {2} {2|bump|bumps}, all arrived by turn {0}, sum of costs {1}."
  through-each-other: Bumping is off, so they pass through each other and have arrived by turn {0}.
  not-arrived: "{0} {0|does|do} not end on {0|its goal|their goals}. {1}"
  unreachable: "{0} has no route to {1}, even with the map to itself."
  out-of-turns: The limit of {0} {0|turn|turns} was reached.
  deadlock: "From turn {0} nobody can move: {1} is blocked by {2}."
scope:
  agent: agent {0}
grain:
  agent: agent
layer:
  plan: as planned
  executed: as executed
  conflicts: Conflicts in the plan
  bumps: Bumps
