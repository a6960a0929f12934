import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number; }
// A number between 1 and 6, I did it my own way
export function rollDie(): number {
    return Math.round(Math.random() * 5) + 1;
}
// Both dice together
function rollBoth(): number { return rollDie() + rollDie(); }
// A round at the casino
export function playGame(): GameResult {
    const mark = rollBoth();
    if (mark == 2 || mark == 3 || mark == 12) { return { won: false, rolls: 1 }; }
    if (mark == 7 || mark == 11) { return { won: true, rolls: 1 }; }
    let throws = 2;
    for (let s = rollBoth(); s != mark; s = rollBoth()) {
        if (s == 7) { return { won: false, rolls: throws }; }
        throws++;
    }
    return { won: true, rolls: throws };
}
// How long we stay
export function inputNumberOfGames(): number { const t = readLine("Rounds: "); return Number(t); }
// How the round went
export function outputGameResult(gameNumber: number, result: GameResult): void {
    console.log(`Game ${gameNumber} ` + (result.won ? `win` : `lose`) + `, number of rolls ${result.rolls}`);
}
// How the night went
export function outputGameStats(games: number, wins: number): void {
    const lost = games - wins, ratio = wins / games;
    console.log(`Out of ${games} games, won ${wins} and lost ${lost}`);
    console.log(`Win percentage is ${ratio.toFixed(3)}`);
}
// The night
export function main(): void {
    const rounds = inputNumberOfGames();
    let up = 0, at = 0;
    while (at++ < rounds) { const r = playGame(); up += Number(r.won); outputGameResult(at, r); }
    outputGameStats(rounds, up);
}
