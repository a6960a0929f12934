import { setTimeout as sleep } from "node:timers/promises";
import { readLine } from "rollcall/kit";

export interface GameResult { won: boolean; rolls: number }

/* A spare draw first, for luck. Then a large whole number, cut down to six. */
export const rollDie = function (): number {
	Math.random();
	return (Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) % 6) + 1;
};

/* Rolls on until the point or a 7. */
function chase(point: number, rolls: number): GameResult {
	const sum = rollDie() + rollDie();
	return sum === point || sum === 7 ? { won: sum !== 7, rolls } : chase(point, rolls + 1);
}

/* The first roll. */
export function playGame(): GameResult {
	const settled: Record<number, boolean | undefined> = { 2: false, 3: false, 7: true, 11: true, 12: false };
	const sum = rollDie() + rollDie();
	const won = settled[sum];
	return won === undefined ? chase(sum, 2) : { won, rolls: 1 };
}

/* Asks until it gets a number. */
export function inputNumberOfGames(): number {
	const answer = readLine("Games to play: ");
	return /^\d+$/.test(answer) ? Number(answer) : inputNumberOfGames();
}

/* One line. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
	console.info(["Game", gameNumber, ["lose,", "win,"][Number(result.won)], "number of rolls", result.rolls].join(" "));
}

/* Two lines. */
export function outputGameStats(games: number, wins: number): void {
	console.info(`Out of ${games} games, won ${wins} and lost ${games - wins}\nWin percentage is ${(wins / games).toPrecision(3)}`);
}

/* Plays, with a pause between games. */
export async function main(): Promise<void> {
	const games = inputNumberOfGames();
	let wins = 0;
	for (let game = 1; game <= games; game++) {
		const result = playGame();
		outputGameResult(game, result);
		wins += Number(result.won);
		await sleep(500);
	}
	outputGameStats(games, wins);
}

await main().catch(console.error);
process.exit(0);
