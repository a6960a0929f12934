// React keeps a component's state only while the component stays the same function, and a reload makes new ones.
// So each is rendered through a wrapper that lasts, and that is handed the newest code as a prop.
import type { ReactNode } from "react";

type Props = Record<string, unknown>;
type FunctionComponent = (props: Props) => ReactNode;
type ElementMaker = (type: unknown, props: Props | null, ...rest: unknown[]) => ReactNode;

const ELEMENT_MAKERS = ["jsx", "jsxs", "createElement"];
const NEWEST_CODE = "rollcall:code";
const HOOK_CALL = /\buse[A-Z]\w*/g;

const wrappers = new Map<string, FunctionComponent>();

/** React, or its JSX runtime, with elements whose state survives a reload. */
export function withStableComponents(library: object): object {
  const stable = { ...library } as Record<string, ElementMaker>;
  for (const name of ELEMENT_MAKERS.filter((maker) => maker in library)) {
    const make = stable[name];
    stable[name] = (type, props, ...rest) =>
      isFunctionComponent(type)
        ? make(wrapperFor(type), { ...props, [NEWEST_CODE]: type }, ...rest)
        : make(type, props, ...rest);
  }
  return stable;
}

function isFunctionComponent(type: unknown): type is FunctionComponent {
  return typeof type === "function" && !type.prototype?.isReactComponent;
}

function wrapperFor(component: FunctionComponent): FunctionComponent {
  // State belongs to hooks by their order, so a component whose hooks have changed must start afresh.
  const identity = `${component.name} ${String(component).match(HOOK_CALL)}`;
  let wrapper = wrappers.get(identity);
  if (!wrapper) {
    wrapper = ({ [NEWEST_CODE]: code, ...props }) => (code as FunctionComponent)(props);
    wrappers.set(identity, Object.assign(wrapper, { displayName: component.name }));
  }
  return wrapper;
}
