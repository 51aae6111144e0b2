name: Triangulation
summary: Cuts a flat floor with holes into triangles by clipping ears, and then flips edges until they are as plump as they can be.
code:
  start: "ring ← the outline"
  bridge: "for each hole: bridge it to the ring"
  ear: "while ring has an ear: clip it"
  test: "while a corner is in a neighbour's circle"
  flip: "  flip the edge between them"
  end: "return the triangles"
start: The floor has **{0} corners** and {1} {1|hole|holes}. However it is cut, that makes **{2} {2|triangle|triangles}**.
bridge: A cut from the hole's corner **{0}** to **{1}**, there and back, makes the hole a part of the outline.
ear: The corner **{0}** is an **ear**, as its triangle holds no other corner. Clipping it leaves a polygon of {1} corners.
last-ear: Three corners are left, and they are the last triangle.
test: The corner **{0}** of one triangle is inside the circle through its neighbour, so the other diagonal would be better.
flip: The edge is **flipped**, and that circle is empty. The quality of the thinner of the two goes from {0} to **{1}**, where 1 is equilateral.
end: "After {2} {2|flip|flips} no flip helps. The worst of the **{0} triangles** has a quality of **{1}**; the ears alone gave {3}."
end-unflipped: "The worst of the **{0} {0|triangle|triangles}** has a quality of **{1}**, where 1 is equilateral. No edge was flipped."
overlaps: it needs a floor that has an outline, and no triangles on top of each other.
/option:
  flips: Whether edges are flipped after the ears are clipped.
/layer:
  made: triangles
  latest: just changed
  bridges: bridge
  circle: circle through three corners
