import { readLine } from "rollcall/kit";

interface GameResult {
  won: boolean;
  rolls: number;
}

main();

// runs the program
function main() {
  let n = inputNumberOfGames();
  let w = 0;
  const total = n;
  while (n > 0) {
    n--;
    const r = playGame();
    outputGameResult(total - n, r);
    if (r.won === true) {
      w = w + 1;
    }
  }
  outputGameStats(total, w);
}

// rolls a die
function rollDie() {
  return 6 - Math.trunc(Math.random() * 6);
}

// plays a game
function playGame() {
  const result: GameResult = { won: false, rolls: 1 };
  const first = rollDie() + rollDie();
  if (first === 7 || first === 11) {
    result.won = true;
  } else if (first !== 2 && first !== 3 && first !== 12) {
    let next = 0;
    while (next !== first && next !== 7) {
      next = rollDie() + rollDie();
      result.rolls = result.rolls + 1;
    }
    result.won = next === first;
  }
  return result;
}

// asks for the number of games
function inputNumberOfGames() {
  return parseFloat(readLine("games? "));
}

// prints a game
function outputGameResult(gameNumber: number, result: GameResult) {
  let word = "lose";
  if (result.won) word = "win";
  console.log("game", gameNumber, word, ", number of rolls", result.rolls);
}

// prints the stats
function outputGameStats(games: number, wins: number) {
  console.log("out of", games, "games, won", wins, "and lost", games - wins);
  console.log("win percentage is", (wins / games).toFixed(2));
}
