import type { Playable } from "../../../engine/sandbox/playable.js";

/** What the watcher tells the process that plays. Only a view gets a second `play`, or a `problem`. */
export type PlayerMessage = { play: Playable } | { problem: string } | { stop: true };
