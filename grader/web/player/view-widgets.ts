// Turns what a view rendered in the sandbox into widgets for the page. Ink lays out with flexbox, as a browser does,
// so most props carry over. The program could have forged any of it, so only what is listed here gets through.
import type { CSSProperties } from "react";
import { parseColour } from "../../../starter/kit/canvas/colours.js";
import type { ViewNode } from "../../engine/sandbox/view-tools.js";
import { cssColour, SCREEN } from "./palette.js";
import type { Widget } from "./protocol.js";

type Props = Exclude<ViewNode, string>["props"];

const LONGEST_OUTLINE = 500_000;
const DEEPEST = 60;
const MOST_CELLS = 200;
/** A row is as high as two columns are wide. */
const COLUMNS_PER_ROW = 2;
const KEYWORD_PROPS = ["flexDirection", "flexWrap", "alignItems", "alignSelf", "justifyContent", "overflow"];
const SIDES = { Top: "Y", Bottom: "Y", Left: "X", Right: "X" };

export function widgetsOf(outline: string): Widget {
  if (outline.length > LONGEST_OUTLINE) throw new Error("The view holds far more than a screen can show.");
  return widgetOf(JSON.parse(outline), 0);
}

function widgetOf(node: ViewNode, depth: number): Widget {
  if (typeof node === "string") return node;
  const { type, props } = node;
  if (depth > DEEPEST || props.display === "none") return "";
  const children = node.children.map((child) => widgetOf(child, depth + 1));
  const index = Number(props.index);
  switch (type) {
    case "ink-box":
      return { kind: "box", style: { ...(depth === 0 && { flexDirection: "column" }), ...boxStyle(props) }, children };
    case "ink-text":
      return { kind: "text", style: textStyle(props), children };
    case "kit-die":
      return {
        kind: "die",
        index,
        value: String(props.value),
        isSelected: !!props.selected,
        canPress: !!props.canPress,
      };
    case "kit-button":
      return { kind: "button", index, label: String(props.label), isDisabled: !!props.disabled };
    default:
      return "";
  }
}

function boxStyle(props: Props): CSSProperties {
  const length = (value: unknown, axis: string): string | undefined => {
    if (typeof value === "string") return /^\d{1,3}%$/.test(value) ? value : undefined;
    if (typeof value !== "number") return undefined;
    return `${Math.min(value, MOST_CELLS) * (axis === "Y" ? COLUMNS_PER_ROW : 1)}ch`;
  };
  const spacing = ["margin", "padding"].flatMap((name) =>
    Object.entries(SIDES).map(([side, axis]) => [
      name + side,
      length(props[name + side] ?? props[name + axis] ?? props[name], axis),
    ]),
  );
  const isBorder = (side: string): boolean => Boolean(props.borderStyle) && props[`border${side}`] !== false;
  const borderWidth = props.borderStyle === "double" || props.borderStyle === "bold" ? 3 : 1;
  return {
    ...Object.fromEntries(spacing),
    ...Object.fromEntries(
      KEYWORD_PROPS.flatMap((name) => (/^[a-z-]+$/.test(`${props[name] ?? ""}`) ? [[name, props[name]]] : [])),
    ),
    ...Object.fromEntries(Object.keys(SIDES).map((side) => [`border${side}Width`, isBorder(side) ? borderWidth : 0])),
    flexGrow: Number(props.flexGrow ?? 0),
    flexShrink: Number(props.flexShrink ?? 1),
    columnGap: length(props.columnGap ?? props.gap, "X"),
    rowGap: length(props.rowGap ?? props.gap, "Y"),
    width: length(props.width, "X"),
    minWidth: length(props.minWidth, "X"),
    minHeight: length(props.height ?? props.minHeight, "Y"),
    borderStyle: props.borderStyle === "double" ? "double" : "solid",
    borderRadius: props.borderStyle === "round" ? 8 : 0,
    borderColor: colourOf(props.borderColor),
    backgroundColor: colourOf(props.backgroundColor),
  };
}

function textStyle(props: Props): CSSProperties {
  const [color, backgroundColor] = [colourOf(props.color), colourOf(props.backgroundColor)];
  return {
    ...(props.inverse
      ? { color: backgroundColor ?? SCREEN.background, backgroundColor: color ?? SCREEN.text }
      : { color, backgroundColor }),
    fontWeight: props.bold ? "bold" : undefined,
    fontStyle: props.italic ? "italic" : undefined,
    textDecoration: props.underline ? "underline" : props.strikethrough ? "line-through" : undefined,
    opacity: props.dimColor ? 0.7 : undefined,
  };
}

function colourOf(value: unknown): string | undefined {
  return typeof value === "string" ? cssColour(parseColour(value)) : undefined;
}
