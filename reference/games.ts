import type { ComponentType } from "react";

/** What the menu knows of a game. The game itself is loaded only when it is chosen. */
export interface ArcadeGame {
  /** The id of its assignment. */
  id: string;
  title: string;
  pitch: string;
  teaches: string;
  load(): Promise<ComponentType>;
}

export const GAMES = [
  {
    id: "craps",
    title: "Craps",
    pitch: "Roll the dice, then watch a million games find the odds.",
    teaches: "functions and modular design",
    load: async () => (await import("./craps/craps.js")).Craps,
  },
  {
    id: "rock-paper-scissors",
    title: "Rock-paper-scissors",
    pitch: "Best two out of three, against a computer with no tells.",
    teaches: "loops and bad input",
    load: async () => (await import("./rock-paper-scissors/rock-paper-scissors.js")).RockPaperScissors,
  },
  {
    id: "yahtzee",
    title: "Yahtzee",
    pitch: "Five dice, one throw. How long until they all agree?",
    teaches: "classes that work together",
    load: async () => (await import("./yahtzee/yahtzee.js")).Yahtzee,
  },
  {
    id: "whack-a-mole",
    title: "Whack-a-mole",
    pitch: "Whack the bandits, spare your friends, beat the clock.",
    teaches: "records, 2-D arrays and events",
    load: async () => (await import("./whack-a-mole/whack-a-mole.js")).WhackAMole,
  },
  {
    id: "poker-dice",
    title: "Poker dice",
    pitch: "Three throws to build a hand. Keep the pair, or go for broke?",
    teaches: "how to keep a model apart from its view",
    load: async () => (await import("./poker-dice/poker-dice.js")).PokerDice,
  },
] as const satisfies readonly ArcadeGame[];

export type GameId = (typeof GAMES)[number]["id"];
