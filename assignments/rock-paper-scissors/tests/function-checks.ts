// parseMove, randomMove, judge and play, each called by itself.
import { chooser, explain, fail, fairnessOf, show, weigh, type Fairness } from "rollcall/testing";
import { drawsForMoves, forms, GAMES, isMove, loadGame, mendJudge, MOVES, NUMBERS } from "./game-program.js";
import { outcomeFor, scriptComputer, type Game, type Move, type Outcome } from "./game-program.js";

const OUTCOMES: Outcome[] = ["win", "lose", "tie"];
const PLAY = "RockPaperScissors.play";
const HOW_TO_PICK = "Math.floor(Math.random() * 3) gives 0, 1 or 2, each equally likely.";

export function checkParseMove(): void {
  const [words, numbers] = [forms()[0], forms().at(-1)!];
  const halfDone = [words, numbers].find(({ moves, isComplete }) => !isComplete && moves.some(isMove));
  if (!halfDone && forms().some(({ isComplete }) => isComplete)) return;

  const { texts } = halfDone ?? words;
  const game = loadGame();
  explain({ Tried: `parseMove with ${texts.map(show).join(", ")}`, Expected: MOVES.map(show).join(", ") });
  const got = texts.map((text) => game.code.parseMove(text));
  const partHint =
    texts === NUMBERS
      ? "If moves can be typed as numbers, 1, 2 and 3 must each name a different move. An array counts from 0."
      : "Check the spelling of each word, and which move it returns.";
  const hint = halfDone ? partHint : "Accept the three words, or the numbers 1 to 3, and return the move as a word.";
  fail({ Got: got.map(show).join(", "), hint, at: "parseMove" });
}

export function checkRandomMove(): void {
  // This one check stands for the whole of "a fair computer".
  weigh(3);
  const fairness = fairnessOf(loadGame(), MOVES, (code) => code.randomMove());
  explain({ Tried: `randomMove(), ${fairness.trials} times`, Expected: `each move about ${third(fairness)} times` });
  if (!fairness.isFair) fail({ Got: countsIn(fairness, MOVES), hint: pickHint(fairness), at: "randomMove" });
  if (drawsForMoves().every(([, draws]) => draws.length === 0)) {
    fail({ Got: "moves that can be foretold: it never calls Math.random()", hint: HOW_TO_PICK, at: "randomMove" });
  }
}

function pickHint({ strangers, absent, counts, trials }: Fairness<Move>): string {
  if (strangers.includes(undefined)) return `An array counts from 0, and every path needs a return. ${HOW_TO_PICK}`;
  if (strangers.length > 0) return 'Return one of the words "rock", "paper" and "scissors", spelled just so.';
  if (absent.length === 2) return "It never changes. Call Math.random() inside randomMove, and check the brackets.";
  if (absent.length === 1) return `It never picks ${absent[0]}. ${HOW_TO_PICK}`;
  const isOneDouble = [...counts.values()].some((count) => Math.abs(count / trials - 0.5) < 0.03);
  if (isOneDouble) return `One move has twice the chance of the others, as happens with Math.round. ${HOW_TO_PICK}`;
  return `Call Math.random() once, keep the result in a variable, and test that. ${HOW_TO_PICK}`;
}

export function checkJudge(outcome: Outcome): void {
  const game = loadGame();
  for (const [player, computer] of GAMES.filter((row) => row[2] === outcome)) {
    explain({ Tried: `judge(${show(player)}, ${show(computer)})`, Expected: show(outcome) });
    const got = game.code.judge(player, computer);
    if (got === outcome) continue;
    if (!OUTCOMES.includes(got)) fail({ Got: show(got), hint: 'Return "win", "lose" or "tie", on every path.' });
    const isBackwards = GAMES.every((row) => game.code.judge(row[1], row[0]) === row[2]);
    game.code.judge(player, computer);
    const hint = isBackwards
      ? "Every answer is the wrong way round. The outcome is from the player's side, and their move comes first."
      : "Rock beats scissors, scissors beat paper, paper beats rock, and the same move is a tie.";
    fail({ Got: show(got), hint });
  }
}

export function checkPlay(): void {
  if (picksByItself()) return checkOwnPick();
  for (const computer of MOVES) {
    const game = loadWithComputer([computer]);
    for (const player of MOVES) {
      const expected = outcomeFor(player, computer);
      explain({ Tried: `play(${show(player)}), with randomMove() giving ${show(computer)}`, Expected: show(expected) });
      const got = new game.code.RockPaperScissors().play(player);
      if (got === expected) continue;
      const hint =
        got === outcomeFor(computer, player)
          ? "That is the computer's outcome. Hand judge the player's move first."
          : "play must return what judge says about the player's move and the computer's.";
      fail({ Got: show(got), hint, at: PLAY });
    }
  }
}

/** A play that does not use randomMove cannot be told what to pick, so it is judged by what comes of many games. */
function checkOwnPick(): void {
  for (const move of MOVES) {
    const game = loadGame(move);
    mendJudge(game);
    game.inside((_code, _tools, played) => {
      Object.assign(globalThis, { played });
      console.log = () => {};
    }, move);
    const fairness = fairnessOf(game, OUTCOMES, (code) =>
      new code.RockPaperScissors().play(Reflect.get(globalThis, "played")),
    );
    explain({
      Tried: `play(${show(move)}), ${fairness.trials} times`,
      Expected: `each outcome about ${third(fairness)} times`,
      hint: "Let the computer pick with randomMove, inside play, and return what judge says.",
    });
    if (!fairness.isFair) fail({ Got: countsIn(fairness, OUTCOMES), at: PLAY });
  }
}

export function checkFreshPicks(): void {
  const choose = chooser("fresh picks");
  const game = loadWithComputer(Array.from({ length: 101 }, () => choose.pick(MOVES)));
  explain({ Tried: 'play("rock") twice on one object, for 40 objects', Expected: "two outcomes that often differ" });
  const pairs = game.inside((code, tools) =>
    tools.repeat(40, () => {
      const object = new code.RockPaperScissors();
      return [object.play("rock"), object.play("rock")];
    }),
  );
  if (pairs.some(([first, second]) => first !== second)) return;
  const hint = "The computer needs a fresh move for each game. Call randomMove inside play.";
  fail({ Got: "the second outcome was always the same as the first", hint, at: PLAY });
}

function picksByItself(): boolean {
  const game = loadGame();
  mendJudge(game);
  game.swap("randomMove", () => "rock");
  const calls = game.spy("randomMove");
  explain({ Tried: 'new RockPaperScissors().play("rock")' });
  new game.code.RockPaperScissors().play("rock");
  return calls.length === 0;
}

function loadWithComputer(moves: Move[]): Game {
  const game = loadGame();
  mendJudge(game);
  scriptComputer(game, moves);
  return game;
}

function third({ trials }: Fairness<unknown>): number {
  return Math.round(trials / 3);
}

function countsIn<Value>({ counts, strangers }: Fairness<Value>, values: Value[]): string {
  return [...values, ...strangers.slice(0, 3)].map((value) => `${show(value)}: ${counts.get(value) ?? 0}`).join(",  ");
}
