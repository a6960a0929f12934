// What every screen of the marking page has to hand.
import { createContext, useContext } from "react";
import type { Change } from "../../policy/marks/log/actions.js";
import type { Overview } from "../overview.js";
import type { Route } from "./use-route.js";

export interface Desk {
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

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext)!;
}
