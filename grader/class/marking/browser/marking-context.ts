// The state and the actions that every screen of the marking page shares.
import { createContext, useContext } from "react";
import type { Change } from "../../policy/marks/log/actions.js";
import type { Overview } from "../overview.js";
import type { Route } from "./use-route.js";

export interface Marking {
  overview: Overview;
  /** The marker at this tab. */
  me: string;
  /** The id of the item under each of `ITEM_KEYS`. */
  keyedItems: (string | null)[];
  act(change: Change): void;
  /** Tells the marker what has just happened. */
  say(text: string): void;
  go(route: Route): void;
}

export const MarkingContext = createContext<Marking | undefined>(undefined);

export function useMarking(): Marking {
  return useContext(MarkingContext)!;
}
