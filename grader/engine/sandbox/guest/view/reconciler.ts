// Tells React how to build the plain tree. It refuses what Ink's own reconciler refuses.
import { createContext } from "react";
import createReconciler from "react-reconciler";
import { DiscreteEventPriority, NoEventPriority } from "react-reconciler/constants.js";
import { insert, remove, type Element, type Props, type Root, type TextNode, type TreeNode } from "./tree.js";

const [INSIDE_TEXT, OUTSIDE_TEXT] = [{}, {}];
const BLOCKS: Record<string, string> = { "ink-box": "Box", "kit-die": "DieView", "kit-button": "Button" };

let priority: number = NoEventPriority;

const nothing = (): void => {};
const hide = (node: TreeNode): void => void (node.isHidden = true);
const unhide = (node: TreeNode): void => void (node.isHidden = false);

const hostConfig = {
  supportsMutation: true,
  isPrimaryRenderer: true,
  getRootHostContext: () => OUTSIDE_TEXT,
  getChildHostContext: (_parent: object, type: string) => (type === "ink-text" ? INSIDE_TEXT : OUTSIDE_TEXT),

  createInstance(type: string, props: Props, _root: Element, context: object): Element {
    if (context === INSIDE_TEXT && type in BLOCKS) {
      throw new Error(`A <${BLOCKS[type]}> cannot be inside a <Text>. Put it in a <Box>.`);
    }
    return { type, props, children: [] };
  },
  createTextInstance(text: string, _root: Element, context: object): TextNode {
    if (context !== INSIDE_TEXT)
      throw new Error(`The text "${text}" must be inside a <Text>. Ink shows no other text.`);
    return { text };
  },
  commitUpdate: (element: Element, _type: string, _old: Props, props: Props) => void (element.props = props),
  commitTextUpdate: (node: TextNode, _old: string, text: string) => void (node.text = text),

  appendInitialChild: insert,
  appendChild: insert,
  appendChildToContainer: insert,
  insertBefore: insert,
  insertInContainerBefore: insert,
  removeChild: remove,
  removeChildFromContainer: remove,
  hideInstance: hide,
  hideTextInstance: hide,
  unhideInstance: unhide,
  unhideTextInstance: unhide,
  resetAfterCommit: (root: Root) => void root.draws++,
  getPublicInstance: (element: Element) => element,

  // Every update is as urgent as a click, so that it is on the screen before a suite looks.
  setCurrentUpdatePriority: (next: number) => void (priority = next),
  getCurrentUpdatePriority: () => priority,
  resolveUpdatePriority: () => (priority === NoEventPriority ? DiscreteEventPriority : priority),
  supportsMicrotasks: true,
  scheduleMicrotask: queueMicrotask,
  scheduleTimeout: setTimeout,
  cancelTimeout: clearTimeout,
  noTimeout: -1,

  HostTransitionContext: createContext(null),
  prepareForCommit: () => null,
  waitForCommitToBeReady: () => null,
  preloadInstance: () => true,
  ...Object.fromEntries(
    [
      ...["shouldSetTextContent", "finalizeInitialChildren", "resetTextContent", "clearContainer"],
      ...["detachDeletedInstance", "maySuspendCommit", "maySuspendCommitOnUpdate", "maySuspendCommitInSyncRender"],
      ...["startSuspendingCommit", "suspendInstance", "shouldAttemptEagerTransition", "preparePortalMount"],
    ].map((name) => [name, nothing]),
  ),
};

// The published type also lists what only a development build or a browser calls.
export const reconciler = createReconciler(hostConfig as unknown as Parameters<typeof createReconciler>[0]);
