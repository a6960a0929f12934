import type { Screen } from "../../view-tools.js";
import type { Element, TreeNode } from "./tree.js";

/** What can be seen of a tree, and its widgets in reading order. */
export function readScreen(root: Element): { screen: Screen; die: Element[]; button: Element[] } {
  const die: Element[] = [];
  const button: Element[] = [];
  const lines: string[] = [];
  const appearance: string[] = [];

  function noteStyle({ type, props }: Element): void {
    appearance.push("<", type);
    for (const name in props) {
      const value = props[name];
      const isShown = value === null || (typeof value !== "object" && typeof value !== "function");
      if (isShown && name !== "children" && value !== undefined) appearance.push(" ", name, "=", String(value));
    }
  }

  function textOf(node: TreeNode): string {
    if (node.isHidden) return "";
    if ("text" in node) {
      appearance.push(node.text);
      return node.text;
    }
    noteStyle(node);
    const text = node.children.map(textOf).join("");
    return typeof node.props.transform === "function" ? String(node.props.transform(text, 0)) : text;
  }

  function visit(node: TreeNode): void {
    if ("text" in node || node.isHidden || node.props.display === "none") return;
    if (node.type === "ink-text") return void lines.push(textOf(node));
    noteStyle(node);
    if (node.type === "ink-box") node.children.forEach(visit);
    if (node.type === "kit-die") die.push(node);
    if (node.type === "kit-button") {
      button.push(node);
      lines.push(String(node.props.label));
    }
  }

  visit(root);
  const screen: Screen = {
    text: lines.join("\n"),
    dice: die.map(({ props }) => ({
      value: props.value,
      selected: props.selected === true,
      canToggle: !!props.action,
    })),
    buttons: button.map(({ props }) => ({ label: String(props.label), disabled: props.disabled === true })),
    appearance: appearance.join(""),
  };
  return { screen, die, button };
}
