// The view: shows a game of poker dice. Read spec.md first, then replace each TODO.
import type { ReactNode } from "react";
import { PokerDiceGame } from "./model.js";

/** The whole screen: the score, the five dice and the two buttons. */
export function PokerDiceView({ game }: { game: PokerDiceGame }): ReactNode {
  // TODO: use Box and Text from "ink", and DieView and Button from "rollcall/kit". The spec has a small example.
  throw new Error("TODO: write PokerDiceView");
}

/** Starts a new game and puts it on the screen. */
export function main(): void {
  // TODO: make a PokerDiceGame, and hand a PokerDiceView of it to showView.
  throw new Error("TODO: write main");
}
