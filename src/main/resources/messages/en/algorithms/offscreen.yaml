name: Off-screen shortcuts
summary: Agents in the camera's view avoid each other exactly. The rest pass through each other, and are only slowed.
code:
  turn: "each turn"
  ask: "  in view, if about to collide"
  agitate: "    add to the noise on its h"
  replan: "    path ← A*, neighbours as walls"
  follow: "    follow it, or wait a turn"
  block: "  unseen, with no way round: wait"
  slow: "  unseen, else: lose time, pass"
  place: "  part those who come into view"
  step: "  everyone takes a step"
  stop: "until all arrive, or are stuck"
gives-up: since its way has stayed blocked
block: "Out of view, {1} on {2} **fills the way** of **{0}**. There would be no getting round, so there is no passing through either."
slow: "Out of view, **{0}** meets {1} on {2}. It makes **no search**, but loses the time that a sidestep would take, and then walks through."
place: "**{0}** shares a cell that is about to come into view, so it is **put on {1}**, the nearest free one."
outsiders: it cannot keep scripted and hostile agents apart from the rest.
/option:
  camera: The side of the square that the player sees.
  camera-x: The column of the camera's middle.
  camera-y: The row of the camera's middle.
  motion: Whether the camera stays still, pans from side to side by a cell a turn, or jumps at random every third turn.
  delay: The turns that an agent loses by passing through another.
/layer:
  camera: camera
