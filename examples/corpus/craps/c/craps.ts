/* Assignment 1 - Craps simulator */
import { readLine } from 'rollcall/kit'

/* The result of a game */
export interface GameResult {
    won: boolean
    rolls: number
}

/* Rolls a single die */
export function rollDie(): number {
    let randomNum = Math.random() * 6
    let face = Math.floor(randomNum) + 1
    return face
}

/* Plays craps once and says how it went */
export function playGame(): GameResult {
    let die1 = rollDie()
    let die2 = rollDie()
    let numRolls = 1
    let thePoint = 0
    let status = 'going'

    switch (die1 + die2) {
        case 7:
        case 11:
            status = 'won'
            break
        case 2:
        case 3:
        case 12:
            status = 'lost'
            break
        default:
            thePoint = die1 + die2
    }

    while (status == 'going') {
        die1 = rollDie()
        die2 = rollDie()
        numRolls = numRolls + 1
        if (die1 + die2 == thePoint) {
            status = 'won'
        } else if (die1 + die2 == 7) {
            status = 'lost'
        }
    }

    return { won: status == 'won', rolls: numRolls }
}

/* Says hello */
function printWelcome(): void {
    console.log('*** Welcome to Craps ***')
}

/* Gets the number of games from the user */
export function inputNumberOfGames(): number {
    let typed = readLine('Number of games: ')
    let amount = Number(typed)
    return amount
}

/* Prints how one game went */
export function outputGameResult(gameNumber: number, result: GameResult): void {
    let text = 'lose,'
    if (result.won == true) {
        text = 'win,'
    }
    console.log('Game', gameNumber, text, 'number of rolls', result.rolls)
}

/* Prints the summary */
export function outputGameStats(games: number, wins: number): void {
    let lost = games - wins
    let percent = wins / games
    console.log()
    console.log('Out of', games, 'games, won', wins, 'and lost', lost)
    console.log('Win percentage is', percent.toFixed(4))
}

/* The main program */
export function main(): void {
    printWelcome()
    let totalGames = inputNumberOfGames()
    let totalWins = 0
    let current = 1
    while (current <= totalGames) {
        let game = playGame()
        outputGameResult(current, game)
        if (game.won == true) {
            totalWins = totalWins + 1
        }
        current = current + 1
    }
    outputGameStats(totalGames, totalWins)
}
