import { createContext } from "react";
import type { Point } from "./input-parser.js";

/** The listeners that the screen tells of each click. */
export const MouseContext = createContext(new Set<(click: Point) => void>());
