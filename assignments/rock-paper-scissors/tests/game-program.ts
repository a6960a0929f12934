// The student's program, and what its parts are found to do when each is tried alone.
import { load, once, resultOf, type Program } from "rollcall/testing";
import type * as Starter from "../starter/rock-paper-scissors.js";

export type Game = Program<typeof Starter>;
export type Move = Starter.Move;
export type Outcome = Starter.Outcome;

export const MOVES: Move[] = ["rock", "paper", "scissors"];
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

export function loadGame(seed?: string | number): Game {
  return load<typeof Starter>({ seed });
}

export function outcomeFor(player: Move, computer: Move): Outcome {
  return GAMES.find((game) => game[0] === player && game[1] === computer)![2];
}

export function moveFor(outcome: Outcome, computer: Move): Move {
  return GAMES.find((game) => game[1] === computer && game[2] === outcome)![0];
}

export function isMove(value: unknown): value is Move {
  return MOVES.includes(value as Move);
}

/** One way to type the three moves, and what parseMove makes of each text. */
export interface Form {
  texts: string[];
  moves: unknown[];
  isComplete: boolean;
}

/** Words in three letter cases, and last the numbers, which may stand for the moves in any order. */
export const forms = once((): Form[] => {
  const game = loadGame();
  const spellings = [MOVES, ["Rock", "Paper", "Scissors"], ["ROCK", "PAPER", "SCISSORS"], NUMBERS];
  return spellings.map((texts) => {
    const moves = texts.map((text) => resultOf(() => game.code.parseMove(text)));
    const isComplete = MOVES.every((move, index) => (texts === NUMBERS ? moves.includes(move) : moves[index] === move));
    return { texts, moves, isComplete };
  });
});

/** What to type for a move, in the form that this program takes. */
export function textFor(move: Move): string {
  const complete = forms().find(({ isComplete }) => isComplete);
  if (complete) return complete.texts[complete.moves.indexOf(move)];
  return (forms().find(({ moves }) => moves.some(isMove))?.texts ?? MOVES)[MOVES.indexOf(move)];
}

/** For each move that the student's randomMove can give, the draws that make it do so. */
export const drawsForMoves = once((): [Move, number[]][] => {
  const learned = resultOf(() => loadGame().learnDraws((code) => code.randomMove())) ?? [];
  return [...learned].filter(([move]) => isMove(move));
});

const isJudgeRight = once((): boolean => {
  const game = loadGame();
  return GAMES.every(([player, computer, outcome]) => resultOf(() => game.code.judge(player, computer)) === outcome);
});

/** Puts a working judge in place of a wrong one, which has its own check to fail. */
export function mendJudge(game: Game): void {
  if (!isJudgeRight())
    game.swap("judge", (player, computer) => [player, computer].every(isMove) && outcomeFor(player, computer));
}

/** Makes randomMove give these moves, round and round. The student's own still runs, for whatever else it does. */
export function scriptComputer(game: Game, moves: Move[]): void {
  game.inside(
    (_code, tools, script, learned) => {
      let calls = 0;
      tools.intercept("randomMove", (args, self, original) => {
        const move = script[calls++ % script.length];
        const draws = learned.find((entry) => entry[0] === move)?.[1];
        if (draws) {
          tools.queueDraws(draws);
          original.apply(self, args);
        }
        return move;
      });
    },
    moves,
    drawsForMoves(),
  );
}
