import { randomInt } from "node:crypto";
import * as kit from "rollcall/kit";

export interface GameResult {
    won: boolean;
    rolls: number;
    history: number[];
}

enum Phase { ComeOut, Point, Won, Lost }

/** One game, as a state machine. */
class Table implements GameResult {
    readonly history: number[] = [];
    private phase = Phase.ComeOut;

    /** Whether the player has won. */
    get won(): boolean {
        return this.phase === Phase.Won;
    }

    /** The rolls so far. */
    get rolls(): number {
        return this.history.length;
    }

    /** Takes in one roll, and says whether the game goes on. */
    take(sum: number): boolean {
        this.history.push(sum);
        if (this.phase === Phase.ComeOut) {
            switch (sum) {
                case 7: case 11: this.phase = Phase.Won; break;
                case 2: case 3: case 12: this.phase = Phase.Lost; break;
                default: this.phase = Phase.Point;
            }
        } else if (sum === this.history[0]) {
            this.phase = Phase.Won;
        } else if (sum === 7) {
            this.phase = Phase.Lost;
        }
        return this.phase === Phase.Point;
    }
}

/** One die. */
export function rollDie(sides = 6): number {
    return randomInt(1, sides + 1);
}

/** One game. */
export function playGame(): GameResult {
    const table = new Table();
    while (table.take(rollDie() + rollDie())) {
        continue;
    }
    return table;
}

/** Asks. */
export function inputNumberOfGames(): number {
    process.stdout.write("Games: ");
    return parseInt(kit.readLine(), 10);
}

/** One line, in colour. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
    const word = result.won ? "\x1b[32mwin\x1b[0m" : "\x1b[31mlose\x1b[0m";
    process.stdout.write(`Game ${String(gameNumber).padStart(3)} ${word}, number of rolls ${result.rolls}\n`);
}

/** The totals. */
export function outputGameStats(games: number, wins: number): void {
    const twoDecimals = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
    console.log("Out of %d games, won %d and lost %d", games, wins, games - wins);
    console.log(`Win percentage is ${twoDecimals.format(wins / games)}!`);
}

/** Runs it all. It relies on the extra field of GameResult. */
export function main(): void {
    const games = inputNumberOfGames();
    let wins = 0;
    let played = 0;
    while (played < games) {
        const result = playGame();
        played += Math.min(1, result.history.length);
        wins += result.won ? 1 : 0;
        outputGameResult(played, result);
    }
    outputGameStats(games, wins);
}

if (import.meta.url === `file://${process.argv[1]}`) {
    main();
}
