import { terminalColors } from "../../host/terminal-colors.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { countOf, type FoundGraph } from "../../engine/graph/call-graph.js";

/** Draws each function that nothing calls, with the calls that follow from it as a tree beneath it. */
export function asTree({ boxes, arrows, external }: FoundGraph): string {
  const colors = terminalColors();
  const callees = new Map(boxes.map((box): [string, string[]] => [box, []]));
  for (const { from, to } of arrows) callees.get(from)?.push(to);
  const isExternal = new Set(external);
  const drawn = new Set<string>();
  const lines: string[] = [];

  const draw = (box: string, branch: string, indent: string, callers: string[]): void => {
    const children = callees.get(box) ?? [];
    const isRepeat = drawn.has(box) && children.length > 0;
    const remark = isRepeat ? (callers.includes(box) ? " (recursive)" : " (see above)") : "";
    const name = isExternal.has(box) ? colors.cyan(`${asTerminalText(box)} *`) : colors.bold(asTerminalText(box));
    lines.push(colors.dim(branch) + name + (remark && colors.dim(remark)));
    drawn.add(box);
    if (isRepeat) return;
    for (const [index, child] of children.entries()) {
      const [fork, stem] = index === children.length - 1 ? ["└─▶ ", "    "] : ["├─▶ ", "│   "];
      draw(child, indent + fork, indent + stem, [...callers, box]);
    }
  };

  // Functions that only call each other have no root, so every box gets its turn after the roots.
  const called = new Set(arrows.map(({ to }) => to));
  for (const box of [...boxes.filter((box) => !called.has(box)), ...boxes]) {
    if (drawn.has(box)) continue;
    draw(box, "", "", []);
    lines.push("");
  }
  const legend = external.length > 0 ? " * is defined outside this file." : "";
  return [...lines, `${countOf(boxes.length, "box")}, ${countOf(arrows.length, "arrow")}.${legend}`].join("\n");
}

/** Ids are numbered, since a function may be called `end` or `graph`, which Mermaid keeps for itself. */
export function asMermaid({ boxes, arrows, external }: FoundGraph): string {
  const ids = new Map(boxes.map((box, index) => [box, `f${index + 1}`]));
  const shapeOf = (box: string): string => {
    const label = `"${asTerminalText(box).replace(/["<>#\n]/g, (character) => `#${character.charCodeAt(0)};`)}"`;
    return external.includes(box) ? `([${label}])` : `[${label}]`;
  };
  return [
    "flowchart LR",
    ...boxes.map((box) => `  ${ids.get(box)}${shapeOf(box)}`),
    ...arrows.map(({ from, to }) => `  ${ids.get(from)} --> ${ids.get(to)}`),
  ].join("\n");
}
