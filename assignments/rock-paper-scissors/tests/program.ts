// The student's program, the spec's table of games, and what the program's parts do when each is tried alone.
import { load, once, resultOf, steer, type Program } from "rollcall/testing";
import type * as Starter from "../starter/rock-paper-scissors.js";
import type * as StandIns from "./stand-ins.sandbox.js";

export type Game = Program<typeof Starter>;
export type Move = Starter.Move;
export type Outcome = Starter.Outcome;

export const MOVES: Move[] = ["rock", "paper", "scissors"];
export const OUTCOMES: Outcome[] = ["win", "lose", "tie"];
export const NUMBERS = ["1", "2", "3"];

/** Every game there is: the player's move, the computer's, and the outcome. */
export const GAMES: [Move, Move, Outcome][] = [
  ["rock", "scissors", "win"],
  ["paper", "rock", "win"],
  ["scissors", "paper", "win"],
  ["rock", "paper", "lose"],
  ["paper", "scissors", "lose"],
  ["scissors", "rock", "lose"],
  ["rock", "rock", "tie"],
  ["paper", "paper", "tie"],
  ["scissors", "scissors", "tie"],
];

export const loadGame = (seed?: string | number): Game => load({ seed });
export const standInsOf = (game: Game) => game.use<typeof StandIns>("./stand-ins.sandbox.js");
export const isMove = (value: unknown): value is Move => MOVES.includes(value as Move);

export function outcomeFor(player: Move, computer: Move): Outcome {
  return GAMES.find((game) => game[0] === player && game[1] === computer)![2];
}

/** Each way to type the three moves, with what parseMove makes of it. The numbers, last, may be in any order. */
export const spellings = once(() => {
  const game = loadGame();
  return [MOVES, ["Rock", "Paper", "Scissors"], ["ROCK", "PAPER", "SCISSORS"], NUMBERS].map((texts) => {
    const moves = texts.map((text) => resultOf(() => game.code.parseMove(text)));
    const isComplete = MOVES.every((move, index) => (texts === NUMBERS ? moves.includes(move) : moves[index] === move));
    return { texts, moves, isComplete, hasAnyMove: moves.some(isMove) };
  });
});

export const parsesEveryMove = (): boolean => spellings().some(({ isComplete }) => isComplete);

/** What to type for a move, in the spelling that this program takes. */
export function textFor(move: Move): string {
  const complete = spellings().find(({ isComplete }) => isComplete);
  if (complete) return complete.texts[complete.moves.indexOf(move)];
  return (spellings().find(({ hasAnyMove }) => hasAnyMove)?.texts ?? MOVES)[MOVES.indexOf(move)];
}

/** For each move that the student's randomMove can give, the draws that make it do so. */
export const drawsForMoves = once(() => {
  const learnt = resultOf(() => loadGame().learnDraws((code) => code.randomMove())) ?? [];
  return new Map([...learnt].filter(([move]) => isMove(move)));
});

/** Makes randomMove give these moves, round and round. */
export function steerComputer(game: Game, moves: Move[]): Game {
  steer(game, "randomMove", moves, drawsForMoves());
  return game;
}

/** What judge says of each of the games. */
export const judgeAnswers = once(() => {
  const game = loadGame();
  return GAMES.map(([player, computer]) => resultOf(() => game.code.judge(player, computer)));
});

/** A wrong judge has its own checks to fail, so a working one takes its place. */
export function loadWithWorkingJudge(seed?: string | number): Game {
  const game = loadGame(seed);
  if (judgeAnswers().some((answer, index) => answer !== GAMES[index][2]))
    game.swap("judge", (player, computer) => [player, computer].every(isMove) && outcomeFor(player, computer));
  return game;
}
