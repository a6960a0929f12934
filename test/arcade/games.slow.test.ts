// Each game, with the mouse alone, from the menu to its end.
import { rollcallInTerminal, type TerminalProgram } from "../support/terminal.js";
import { see, whackUntil } from "./tour.js";

const ROLLS = /Rolls:((?: \d+)+)/;

async function openFromMenu(card: string, firstWords: string) {
  const arcade = rollcallInTerminal(["play", "--seed", "7"]);
  await see(arcade, "Q quit");
  const row = arcade.find("Poker dice").y;
  arcade.click(arcade.lines()[row].indexOf(card), row);
  await see(arcade, firstWords);
  return arcade;
}

function click(arcade: TerminalProgram, label: string, wanted: string | RegExp) {
  arcade.clickOn(label);
  return see(arcade, wanted);
}

async function leave(arcade: TerminalProgram) {
  await click(arcade, "Esc back", "› Arcade");
  arcade.clickOn("Q quit");
  expect(await arcade.exitCode).toBe(0);
  expect(arcade.isRestored()).toBe(true);
}

function numberAfter(label: string, screen: string) {
  return Number(new RegExp(`${label} +([\\d,]+)`).exec(screen)![1].replaceAll(",", ""));
}

test("craps: games are judged and tallied, and a million of them close on 244/495", async () => {
  const arcade = await openFromMenu("Craps", "7 or 11 wins at once");
  const tally = { win: 0, lose: 0 };
  let longestGame = 0;
  // Every roll changes the list of rolls or the tally.
  const stateOf = (screen: string) =>
    `${ROLLS.exec(screen)} ${numberAfter("Won", screen)} ${numberAfter("Lost", screen)}`;
  while (tally.win === 0 || tally.lose === 0 || longestGame < 2) {
    const before = stateOf(arcade.text());
    arcade.clickOn("Roll (Space)");
    const screen = await see(arcade, (now) => !now.includes("Rolling") && stateOf(now) !== before);
    const sums = ROLLS.exec(screen)![1].trim().split(" ").map(Number);
    const [first, last] = [sums[0], sums.at(-1)!];
    const wins = sums.length === 1 ? [7, 11].includes(last) : last === first;
    const loses = sums.length === 1 ? [2, 3, 12].includes(last) : last === 7;
    expect(screen).toContain(wins ? "You win" : loses ? "You lose" : `Roll ${first} again`);
    expect(screen.includes("POINT")).toBe(!wins && !loses);
    if (wins || loses) {
      tally[wins ? "win" : "lose"]++;
      longestGame = Math.max(longestGame, sums.length);
    }
    expect([numberAfter("Won", screen), numberAfter("Lost", screen)]).toEqual([tally.win, tally.lose]);
  }

  const finished = await click(arcade, "Simulate (S)", /Finished.* of 1,000,000/);
  expect(numberAfter("Won", finished) / 1e6).toBeCloseTo(244 / 495, 2);
  expect(finished).toContain("244/495");
  await click(arcade, "1,000 (1)", /Finished.* of 1,000$/m);
  expect(numberAfter("Won", await click(arcade, "Esc back", "Rolls:"))).toBe(tally.win);
  await leave(arcade);
});

test("rock-paper-scissors: a match ends at two games, and ties do not count", async () => {
  const arcade = await openFromMenu("Rock-paper-", "A tie is played again");
  const count = { win: 0, lose: 0, tie: 0 };
  const statusOf = (screen: string) => screen.split("\n")[2];
  while (count.win < 2 && count.lose < 2) {
    const before = statusOf(arcade.text());
    arcade.clickOn("Scissors (S)");
    const screen = await see(arcade, (now) => statusOf(now) !== before);
    const outcome = screen.includes("Scissors cut paper")
      ? "win"
      : screen.includes("Rock blunts scissors")
        ? "lose"
        : "tie";
    count[outcome]++;
    expect(screen).toContain(outcome === "tie" ? "You both chose scissors" : `You ${outcome}`);
    expect(statusOf(screen).split("★")).toHaveLength(count.win + count.lose + 1);
  }
  expect(count.tie).toBeGreaterThan(0);
  expect(arcade.text()).toContain(`the match, ${count.win} to ${count.lose}.`);
  expect(await click(arcade, "New match (Space)", "Game 1")).not.toContain("★");
  await leave(arcade);
});

test("yahtzee: the table holds the exact odds, and counts every throw up to a Yahtzee", async () => {
  const arcade = await openFromMenu("Yahtzee", "Click the dice");
  const rows = () =>
    arcade
      .lines()
      .slice(16, 23)
      .map((line) => line.slice(3).split(/ {2,}/));
  const numberIn = (cell: string) => Number(cell.replaceAll(",", ""));
  expect(Object.fromEntries(rows().map((row) => [row[0], numberIn(row.at(-1)!)]))).toEqual({
    Yahtzee: 6,
    "Large straight": 240,
    "Small straight": 960,
    "Full house": 300,
    "Four of a kind": 150,
    "Three of a kind": 1200,
    Chance: 4920,
  });

  arcade.click(10, 4);
  expect(await see(arcade, /Throw 1: \d/)).toMatch(/► [A-Za-z ]+ 1 .* 100\.00%/);
  await click(arcade, "1,000 throws", "Throw 1,001:");
  const screen = await click(arcade, "until five match", "A Yahtzee");
  expect(screen).toMatch(/: (\d) \1 \1 \1 \1\./);
  expect(screen).toContain("► Yahtzee");
  expect(rows().reduce((sum, row) => sum + numberIn(row[1]), 0)).toBe(numberAfter("Throw", screen));
  await leave(arcade);
});

test("whack-a-mole: bandits bring points, and three friends end the game", async () => {
  const arcade = await openFromMenu("Whack-a-mole", "Spare the ones");
  await click(arcade, "Board 4×4 (1)", "Board 5×5");
  await click(arcade, "Board 5×5 (1)", "Board 3×3");
  await click(arcade, "Skill normal (2)", "Skill hard");
  await click(arcade, "Skill hard (2)", "Skill easy");
  arcade.clickOn("Start (Space)");
  await whackUntil(arcade, /\+\d\d/, /Score +[1-9]/, "mouse");
  const screen = await whackUntil(arcade, /♥/, /You scored/, "mouse");
  expect(screen).toContain(`You hit too many friends. You scored ${numberAfter("Score", screen)}.`);
  expect(numberAfter("Lives", screen)).toBe(0);
  expect(numberAfter("Moles whacked", screen)).toBeGreaterThan(0);

  const again = await click(arcade, "Again (Space)", "Pause (Space)");
  expect(["Score", "Lives", "Best"].map((name) => numberAfter(name, again))).toEqual([
    0,
    3,
    numberAfter("Score", screen),
  ]);
  await leave(arcade);
});

test("poker dice: only clicked dice are thrown, hands pay what is lit, and the points run out", async () => {
  const arcade = await openFromMenu("Poker dice", "Throw the dice to start one");
  const picture = (left: number, right: number) =>
    Array.from({ length: 8 }, (_, y) => Array.from({ length: right - left }, (_, x) => arcade.cell(left + x, y + 1)));

  expect(await click(arcade, "Throw (Space)", "Pick up the dice")).toMatch(/Throws left +● ● ○/);
  const kept = picture(18, 80);
  for (const marks of ["● ○ ○", "○ ○ ○"]) {
    arcade.click(10, 5);
    await see(arcade, "THROW (1)");
    await click(arcade, "Throw (Space)", new RegExp(`score the hand[^]*Throws left +${marks}`));
    expect(picture(18, 80)).toEqual(kept);
  }
  expect(arcade.text()).toContain("That was the last throw");

  let points = 90;
  for (;;) {
    points += numberAfter("► [A-Za-z ]+?", arcade.text());
    const screen = await click(arcade, "Score (S)", /paid \d|Game over/);
    expect(numberAfter("Points", screen)).toBe(points);
    expect(screen.includes("Game over")).toBe(points < 10);
    if (points < 10) break;
    points -= 10;
    await click(arcade, "Throw (Space)", "Pick up the dice");
  }
  await click(arcade, "New game (N)", /Points +100/);
  await leave(arcade);
});
