// What the player and its worker say to each other. All of it is plain data, and none of it is markup.
import type { CSSProperties } from "react";
import type { Place } from "../../engine/sandbox/places.js";
import type { Playable } from "../../engine/sandbox/playable.js";

/** Something that the person at the screen does. */
export type Input =
  /** Null ends the input. */
  | { kind: "line"; text: string | null }
  | { kind: "click"; x: number; y: number }
  | { kind: "key"; key: string; withShift: boolean }
  | { kind: "press"; widget: "die" | "button"; index: number; label?: string };

/** A second `play` carries the game on with other code. */
export type Request = { play: Playable } | { input: Input };

/** One cell of the canvas. Its colours are CSS. */
export interface Cell {
  text: string;
  color?: string;
  background?: string;
  bold?: boolean;
}

export type Widget =
  | string
  | { kind: "box" | "text"; style: CSSProperties; children: Widget[] }
  | { kind: "die"; index: number; value: string; isSelected: boolean; canPress: boolean }
  | { kind: "button"; index: number; label: string; isDisabled: boolean };

export type Scene = { kind: "canvas"; rows: Cell[][] } | { kind: "view"; root: Widget };

export interface Problem {
  text: string;
  place?: Place;
}

/** `asking`: it waits for a line. `playing`: it waits for clicks and keys. */
export type Status = "running" | "asking" | "playing" | "ended";

/** What has changed since the last one. */
export interface Update {
  status: Status;
  printed: string;
  /** The program has started again, so earlier output is to be cleared. */
  isFresh?: boolean;
  scene?: Scene;
  problem?: Problem;
}

/** Only the end of a longer output is shown. */
export const MOST_CHARACTERS_SHOWN = 50_000;
