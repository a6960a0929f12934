// All that a reader can change on a staff page is in its address, so that Back, reloading and bookmarks keep it.
import { createContext } from "react";

export interface Address {
  search?: string;
  section?: string;
  /** A column's key, with a minus before it for the highest first. */
  sort?: string;
  /** The ids of what has been folded or unfolded, between spaces. */
  toggled?: string;
  /** The id of the student whose feedback is open. */
  student?: string;
  /** The id of the list that they were opened from. Without it, the list is the table. */
  from?: string;
}

export interface Navigation {
  address: Address;
  /** An empty or undefined value is dropped. With `push`, Back returns to the address as it was. */
  change(changes: Address, how?: "push"): void;
}

export const NavigationContext = createContext<Navigation>({ address: {}, change: () => {} });

export function hashOf(address: Address): string {
  return `#${new URLSearchParams(Object.entries(address).filter(([, value]) => value))}`;
}

/** A hash that only names a place on the page is the empty address. */
export function addressIn(hash: string): Address {
  return Object.fromEntries([...new URLSearchParams(hash.slice(1))].filter(([, value]) => value));
}
