/*
 * Assignment 1: Craps
 * I tested this with 100000 games and got 0.4931, which is in the range.
 */
import { readLine } from "rollcall/kit";

const NUMBER_OF_SIDES = 6;
const LUCKY_SEVEN = 7;

export interface GameResult {
    won: boolean;
    rolls: number;
}

/**
 * This function rolls a single die.
 * @returns the number on top
 */
export function rollDie(): number {
    const randomDecimal: number = Math.random();
    const scaledUp: number = randomDecimal * NUMBER_OF_SIDES;
    const roundedDown: number = Math.floor(scaledUp);
    return roundedDown + 1;
}

/**
 * This function plays an entire game of craps.
 * @returns whether we won, and how long it took
 */
export function playGame(): GameResult {
    let theGameIsFinished: boolean = false;
    let thePlayerHasWon: boolean = false;
    let numberOfRollsSoFar: number = 0;
    let thePoint: number = 0;
    while (theGameIsFinished === false) {
        const firstDie: number = rollDie();
        const secondDie: number = rollDie();
        const total: number = firstDie + secondDie;
        numberOfRollsSoFar = numberOfRollsSoFar + 1; // add one
        if (numberOfRollsSoFar === 1) {
            if (total === LUCKY_SEVEN || total === 11) {
                thePlayerHasWon = true;
                theGameIsFinished = true;
            } else if (total === 2 || total === 3 || total === 12) {
                theGameIsFinished = true;
            } else {
                thePoint = total;
            }
        } else if (total === thePoint) {
            thePlayerHasWon = true;
            theGameIsFinished = true;
        } else if (total === LUCKY_SEVEN) {
            theGameIsFinished = true;
        }
    }
    return { won: thePlayerHasWon, rolls: numberOfRollsSoFar };
}

/** This function politely asks the user for the number of games. */
export function inputNumberOfGames(): number {
    const whatTheUserTyped: string = readLine("Hello! How many games would you like (for example 10)? ");
    return parseInt(whatTheUserTyped, 10);
}

/** This function tells the user about one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
    let sentence: string = "Game " + gameNumber;
    if (result.won === true) {
        sentence = sentence + " win";
    } else {
        sentence = sentence + " lose";
    }
    console.log(sentence + ", number of rolls " + result.rolls + ".");
}

/** This function tells the user about all of the games. */
export function outputGameStats(games: number, wins: number): void {
    const losses: number = games - wins;
    console.log("");
    console.log("Out of " + games + " games, won " + wins + " and lost " + losses + ".");
    console.log("Win percentage is " + (wins / games).toFixed(2) + ".");
}

/** This function is where the program starts. */
export function main(): void {
    const gamesWanted: number = inputNumberOfGames();
    let gamesPlayed: number = 0;
    let gamesWon: number = 0;
    while (gamesPlayed < gamesWanted) {
        gamesPlayed = gamesPlayed + 1;
        const outcome: GameResult = playGame();
        outputGameResult(gamesPlayed, outcome);
        if (outcome.won === true) {
            gamesWon = gamesWon + 1;
        }
    }
    outputGameStats(gamesWanted, gamesWon);
}
