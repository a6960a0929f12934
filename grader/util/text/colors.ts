import { Chalk, type ChalkInstance } from "chalk";

export type Colors = ChalkInstance;

export const plainColors: Colors = new Chalk({ level: 0 });
