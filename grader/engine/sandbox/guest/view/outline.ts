import type { ViewNode } from "../../view-tools.js";
import type { Element, TreeNode } from "./tree.js";

/** What can be seen of a tree. `widgets` are its dice and its buttons, each in reading order. */
export function outlineOf(node: TreeNode, widgets: Element[][]): ViewNode {
  if (node.isHidden) return "";
  if ("text" in node) return node.text;
  const { children, transform, action, ...props } = node.props;
  const index = Math.max(...widgets.map((each) => each.indexOf(node)));
  const plain = Object.entries(index < 0 ? props : { ...props, index, canPress: Boolean(action) }).filter(([, value]) =>
    ["string", "number", "boolean"].includes(typeof value),
  );
  const inner = node.children.map((child) => outlineOf(child, widgets));
  return {
    type: node.type,
    props: Object.fromEntries(plain) as Record<string, string>,
    children: typeof transform === "function" ? [String(transform(inner.map(textOf).join(""), 0))] : inner,
  };
}

function textOf(node: ViewNode): string {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}
