import { createContext, type RefObject } from "react";
import type { Stretch } from "./size.js";

/** What every screen shares. */
export interface Shell {
  seed?: number;
  stretch: Stretch;
  /** The screen on show puts its key handler here. */
  onKey: RefObject<(key: string) => void>;
  isHelpOpen: boolean;
  setHelpOpen(isOpen: boolean): void;
  /** The player cannot see the game, so its clock must stop. */
  isHidden: boolean;
  showMenu(): void;
  quit(): void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);
