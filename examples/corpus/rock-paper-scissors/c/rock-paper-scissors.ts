/* Lab 2: rock paper scissors, played with numbers */
import { readLine } from 'rollcall/kit'

export type Move = 'rock' | 'paper' | 'scissors'
export type Outcome = 'win' | 'lose' | 'tie'

/* Turns 1, 2 or 3 into a move */
export function parseMove(text: string): Move | undefined {
    switch (text) {
        case '1':
            return 'rock'
        case '2':
            return 'paper'
        case '3':
            return 'scissors'
        default:
            return undefined
    }
}

/* Chooses for the computer */
export function randomMove(): Move {
    let r = Math.random()
    if (r < 1 / 3) return 'rock'
    if (r < 2 / 3) return 'paper'
    return 'scissors'
}

/* Works out how the player did */
export function judge(player: Move, computer: Move): Outcome {
    let answer: Outcome = 'tie'
    if (player == 'rock') {
        if (computer == 'paper') answer = 'lose'
        if (computer == 'scissors') answer = 'win'
    } else if (player == 'paper') {
        if (computer == 'scissors') answer = 'lose'
        if (computer == 'rock') answer = 'win'
    } else {
        if (computer == 'rock') answer = 'lose'
        if (computer == 'paper') answer = 'win'
    }
    return answer
}

/* One game at a time against the computer */
export class RockPaperScissors {
    /* Plays a game and prints what happened */
    play(move: Move): Outcome {
        let compMove = randomMove()
        let outcome = judge(move, compMove)
        console.log("Computer's move:", compMove)
        this.announce(outcome)
        return outcome
    }

    /* Prints the outcome */
    announce(outcome: Outcome): void {
        if (outcome == 'win') console.log('You win :)')
        else if (outcome == 'lose') console.log('Computer wins :(')
        else console.log('Tie! Go again.')
    }
}

/* Best of three */
export function main(): void {
    let rps = new RockPaperScissors()
    let playerPoints = 0
    let compPoints = 0
    let gameNum = 1
    console.log('Type 1 for rock, 2 for paper, 3 for scissors')
    while (true) {
        let typed = readLine('Game ' + gameNum + ' of 3 > ')
        let myMove = parseMove(typed)
        if (myMove == undefined) {
            console.log('Invalid input! Use 1, 2 or 3.')
            continue
        }
        let res = rps.play(myMove)
        if (res == 'tie') {
            continue
        }
        if (res == 'win') {
            playerPoints = playerPoints + 1
        } else {
            compPoints = compPoints + 1
        }
        if (playerPoints == 2 || compPoints == 2) {
            break
        }
        gameNum = gameNum + 1
    }
    console.log('Final score: you ' + playerPoints + ', computer ' + compPoints)
}
