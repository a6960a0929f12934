import { readLine } from "rollcall/kit";

// I did not see why it needs so many functions. The output is the same.
export function main(): void {
  const games = Number(readLine("Enter the number of games to play -> "));
  let wins = 0;
  for (let g = 1; g <= games; g++) {
    let point = 0, rolls = 0, word = "";
    while (word === "") {
      const sum = Math.floor(Math.random() * 6) + Math.floor(Math.random() * 6) + 2;
      rolls++;
      if (rolls === 1) {
        point = sum;
        if (sum === 7 || sum === 11) word = "win";
        if (sum < 4 || sum === 12) word = "lose";
      } else if (sum === point) word = "win";
      else if (sum === 7) word = "lose";
    }
    if (word === "win") wins++;
    console.log(`Game ${g} ${word}, number of rolls ${rolls}`);
  }
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${(wins / games).toFixed(4)}`);
}
