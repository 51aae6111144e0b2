// A mesh as the engine draws it, and as a scene adjusts it. NavMesh.java and Places.java number it.

export type Vec = [x: number, y: number, z: number];

export interface MeshWorld {
  kind: "mesh";
  /** It changes when the surface does. */
  key: number;
  vertices: Float64Array;
  /** By side, which is 3 × triangle + corner. A wall is across from itself. */
  corners: Int32Array;
  edgeOf: Int32Array;
  across: Int32Array;
  /** By edge. */
  firstSides: Int32Array;
  /** The least cost and the greatest, with 1 between them. */
  costRange: [number, number];
  /** By triangle. */
  costs: Float64Array;
  componentOf: Int32Array;
  poor: Int32Array;
  /** The triangles that have a ceiling. One that is too low for the agent is given as ~triangle. */
  lowCells: Int32Array;
  low: Vec;
  high: Vec;
  flat: boolean;
  facts: Record<string, number> & { facing?: "down" | "z" };
  firstAnchor: number;
  firstVertex: number;
  firstOnEdge: number;
  firstOwn: number;
  /** The start, the goal, and the two ends of each link. */
  anchors: Float64Array;
  endTriangles: [number, number];
  links: { kind: string; both: boolean; cost: number; line: Float64Array }[];
  radius: number;
  height: number;
  /** The nodes of a graph that is searched in place of the triangles. */
  standIn?: {
    kind: "corners" | "waypoints" | "cells";
    points: Float64Array;
    lines?: Float64Array;
    side?: number;
  };
}

/** Numbers that have been through the engine are text. */
export type Written = (number | string)[];

export interface MeshEdit {
  move?: Written;
  to?: Written;
  add?: Written[];
  remove?: Written;
  paint?: Written[];
  cost?: number | string;
}

export interface MeshSettings {
  up?: string;
  flip?: boolean | string;
  build?: Record<string, string> | string;
  edits?: MeshEdit[];
  links?: { kind?: string; from: Written; to: Written; both?: boolean | string; cost?: string }[];
}

/** A set of marks in one colour. `values` has the columns of the layers of its kind. */
export interface Marks {
  values: ArrayLike<number>;
  colour: string;
  /** In pixels. */
  width: number;
  dashed?: boolean;
}

/** All that is drawn of a shot under the markers, whichever way it is seen. */
export interface Model {
  world: MeshWorld;
  /** For each triangle, an index of `tints`. */
  tintOf: Uint16Array;
  tints: string[];
  showsEdges: boolean;
  /** Rows of three corners. */
  faces: Marks[];
  /** Rows of a corner, a width and a depth. */
  tiles: Marks[];
  strokes: Marks[];
}
