// The plain tree that a view renders to, in place of a terminal.

export type Props = Record<string, unknown>;

export interface Element {
  /** `ink-box`, `ink-text`, `kit-die`, `kit-button`, or a tag such as `div`, of which Ink shows nothing. */
  type: string;
  props: Props;
  children: TreeNode[];
  isHidden?: boolean;
}

export interface Root extends Element {
  /** How often React has changed the tree, or found that nothing had changed. */
  draws: number;
}

export interface TextNode {
  text: string;
  isHidden?: boolean;
}

export type TreeNode = Element | TextNode;

export function newRoot(): Root {
  return { type: "ink-box", props: {}, children: [], draws: 0 };
}

export function insert(parent: Element, child: TreeNode, before?: TreeNode): void {
  remove(parent, child);
  parent.children.splice(before ? parent.children.indexOf(before) : parent.children.length, 0, child);
}

export function remove(parent: Element, child: TreeNode): void {
  const index = parent.children.indexOf(child);
  if (index >= 0) parent.children.splice(index, 1);
}
