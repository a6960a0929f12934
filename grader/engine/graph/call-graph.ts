import { counted } from "../../util/text/counted.js";

export interface Arrow {
  from: string;
  to: string;
}

/** Functions and the calls between them. Nothing is listed twice, and both ends of every arrow are boxes. */
export interface CallGraph {
  boxes: string[];
  arrows: Arrow[];
}

/** The graph of a source file. */
export interface FoundGraph extends CallGraph {
  /** The boxes that the file calls and does not define. */
  external: string[];
  /** Callbacks that go by a name, such as `onDraw`. They are not boxes: their calls belong to their owner. */
  callbacks: { name: string; owner: string }[];
}

/** Makes a graph, keeping the order in which boxes and arrows first appear. */
export function graphOf(boxes: string[], arrows: Arrow[]): CallGraph {
  return {
    boxes: [...new Set([...boxes, ...arrows.flatMap(({ from, to }) => [from, to])])],
    arrows: [...new Map(arrows.map((arrow) => [arrowKey(arrow), arrow])).values()],
  };
}

/** Equal for two arrows exactly when they join the same boxes in the same direction. */
export function arrowKey({ from, to }: Arrow): string {
  return JSON.stringify([from, to]);
}

export function countOf(count: number, thing: "box" | "arrow"): string {
  return counted(count, thing, thing === "box" ? "boxes" : "arrows");
}
