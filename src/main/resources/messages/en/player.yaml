# The player's own words.
player:
  loading: Loading the figure…
  no-engine: The figure could not start. Reload the page, or try a newer browser.
  keys: Left and right arrows step, Space plays, Home and End go to the start and the end.
  map: Map. Arrow keys move the cursor, Enter uses the tool there, Escape leaves.
  tools: Editing tools
  tool:
    move: Move
    wall: Wall
    mud: Mud
    erase: Erase
  tool-help:
    move: Drag a start or a goal, or tap it and then its new place.
    wall: Draw walls. Begin on a wall to remove them.
    mud: Draw mud. Begin on mud to remove it.
    erase: Turn cells back into floor.
  put-down: Now choose its new place.
  reset: Reset
  on: "on"
  off: "off"
  steps: The algorithm's steps
  start: To the start
  back: Back
  play: Play
  pause: Pause
  step: Step
  end: To the end
  scrubber: Position in the run
  step-by: Step by
  speed: Speed
  expansion-of: expansion {0} of {1}
  expansion-of-more: expansion {0} of {1}…
  at-start: start
  planned: planning done
  turns: The world's turns
  turn: Turn
  turn-of: turn {0} of {1}
  play-turns: Move the agents
  pause-turns: Stop the agents
  moves: Moves
  and-more: "{0}, and {1} more"
  score: "{0} expanded"
  final-score: "{0} expanded, cost {1}"
  about-run: "{0}: {1}"
  open: open
  closed: closed
  open-count: open {0}
  closed-count: closed {0}
  terrain: costs {0}
  reserved: reserved now
  conflict: collision
  heat-of: "{0} of"
  follow: auto
  following: "{0} (auto)"
  read-f-grid: "bold numbers: f = g+h · arrows point to parents"
  read-g-grid: "numbers: g · arrows point to parents"
  read-f-graph: "beside each node: f, which is g+h"
  read-g-graph: "beside each node: g"
  read-mixed: "bold numbers: g, plus h where there is an estimate"
  read-visits: "3× means expanded at 3 different turns"
fact:
  place: "{0}: {1}"
  solid: wall
  water: water
  start: start
  goal: goal
  start-of: start of {0}
  goal-of: goal of {0}
  g: g = {0}
  f: f = {0} + {1} = {2}
  parent: parent {0}
  visits: expanded {0} {0|time|times}, h = {1}
  reserved: held by {0} at turn {1}
  heat: +{0} for {1}
  here: "{0} is here"
  meeting: "{0} meet on {1}"
  swap: "{0} swap {2} and {1}"
  bump: "{1} blocks {0} from {2}"
panel:
  panels: Panels
  title:
    code: Pseudocode
    open: Open list
    reservations: Reservations
    chart: Chart
    conflicts: Collisions
    agents: Agents
    counters: Counters
    table: Nodes
  unfold: Unfold the search, and step into it
  fold: Fold the search, and step over it
  more: and {0} more
  more-places: "{0} +{1}"
  place-grid: cell
  place-graph: node
  turn: turn
  go-to-turn: Go to turn {0}
  state: state
  parent: parent
  visits: expansions
  open-empty: The open list is empty.
  no-search: No search is running at this step.
  no-reservations: Nothing is reserved yet.
  no-conflicts: No collision is known at this step.
  what: what happens
  in-plan: "Plan: {0}"
  in-execution: "Bump: {0}"
  agent: agent
  at-turn: at turn {0}
  goal: goal
  arrives: arrives
  counter: counter
  value: value
  expanded: Expansions so far
  open-now: Open nodes
  closed-now: Closed nodes
  cost: Cost of the path
  step: Step
