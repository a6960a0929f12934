import { arrowKey, graphOf, type Arrow, type CallGraph, type FoundGraph } from "./call-graph.js";

export interface Difference<Item> {
  right: number;
  missing: Item[];
  extra: Item[];
  /** From 0 to 1: the right ones, out of all that are right, missing or extra. So guessing does not pay. */
  credit: number;
}

export interface Comparison {
  boxes: Difference<string>;
  arrows: Difference<Arrow>;
  /** The extra arrows that are missing ones the wrong way round. */
  reversed: Arrow[];
}

/** Compares a graph that someone wrote with the one that the compiler found. */
export function compareGraphs(written: CallGraph, found: FoundGraph): Comparison {
  const drawn = inTermsOf(found, written);
  const arrows = difference(drawn.arrows, found.arrows, arrowKey);
  const missing = new Set(arrows.missing.map(arrowKey));
  return {
    boxes: difference(drawn.boxes, found.boxes, (box) => box),
    arrows,
    reversed: arrows.extra.filter(({ from, to }) => missing.has(arrowKey({ from: to, to: from }))),
  };
}

/** The one of `names` that is meant, whatever the letter case, and with or without what comes before a dot. */
export function nameMeant(written: string, names: string[]): string | undefined {
  const spellings = [
    (name: string) => name,
    (name: string) => name.toLowerCase(),
    (name: string) =>
      name
        .toLowerCase()
        .replace(/^new |\.constructor$/, "")
        .split(".")
        .at(-1),
  ];
  for (const spell of spellings) {
    const matches = names.filter((name) => spell(name) === spell(written));
    if (matches.length === 1) return matches[0];
  }
  return undefined;
}

/**
 * Spells each box as the file does. A callback drawn as a box is a fair reading of the code too,
 * so it is merged into its owner and neither earns nor costs anything.
 */
function inTermsOf(found: FoundGraph, written: CallGraph): CallGraph {
  const callbackNames = [...new Set(found.callbacks.map(({ name }) => name))];
  const spelled = new Map(written.boxes.map((box) => [box, nameMeant(box, [...found.boxes, ...callbackNames]) ?? box]));
  const owners = new Map(
    found.callbacks.filter(({ name }) => !found.boxes.includes(name)).map(({ name, owner }) => [name, owner]),
  );
  const arrows = written.arrows
    .map(({ from, to }) => ({ from: spelled.get(from) ?? from, to: spelled.get(to) ?? to }))
    .filter(({ to }) => !owners.has(to))
    .map(({ from, to }) => ({ from: owners.get(from) ?? from, to }));
  const boxes = [...spelled.values()].filter((box) => !owners.has(box));
  return graphOf(boxes, arrows);
}

function difference<Item>(drawn: Item[], wanted: Item[], keyOf: (item: Item) => string): Difference<Item> {
  const without = (items: Item[], others: Item[]): Item[] => {
    const keys = new Set(others.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  };
  const [missing, extra] = [without(wanted, drawn), without(drawn, wanted)];
  const right = wanted.length - missing.length;
  const all = wanted.length + extra.length;
  return { right, missing, extra, credit: all === 0 ? 1 : right / all };
}
