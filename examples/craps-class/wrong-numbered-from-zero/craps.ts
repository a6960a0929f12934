import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
/// <summary>Rolls a die.</summary>
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
/// <summary>Plays a game.</summary>
export function playGame(): GameResult {
    const iPoint: number = rollDie() + rollDie();
    let iRolls: number = 1;
    let iSum: number = iPoint;
    if (iPoint === 2 || iPoint === 3 || iPoint === 12) { return { won: false, rolls: iRolls }; }
    if (iPoint !== 7 && iPoint !== 11) {
        do { iSum = rollDie() + rollDie(); iRolls++; } while (iSum !== iPoint && iSum !== 7);
    }
    return { won: iSum === iPoint, rolls: iRolls };
}
/// <summary>Reads the count.</summary>
export function inputNumberOfGames(): number { const strLine: string = readLine("Count: "); return parseInt(strLine); }
/// <summary>Writes a game.</summary>
export function outputGameResult(gameNumber: number, result: GameResult): void {
    const strWord: string = result.won ? "win" : "lose";
    console.log("Game " + gameNumber + " " + strWord + ", number of rolls " + result.rolls);
}
/// <summary>Writes the totals.</summary>
export function outputGameStats(games: number, wins: number): void {
    console.log("Out of " + games + " games, won " + wins + " and lost " + (games - wins));
    console.log("Win percentage is " + (wins / games).toFixed(4));
}
/// <summary>Entry point.</summary>
export function main(): void {
    const iGames: number = inputNumberOfGames();
    let iWins: number = 0;
    for (let i: number = 0; i < iGames; i++) {
        const objResult: GameResult = playGame();
        outputGameResult(i, objResult);
        if (objResult.won) { iWins++; }
    }
    outputGameStats(iGames, iWins);
}
