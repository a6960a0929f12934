/* Lab 3 - Yahtzee */
import { drawImage, drawText, startGame } from 'rollcall/kit'

/* Class for a die */
export class Dice {
    spots: number = 1

    /* Roll it */
    roll(): number {
        let num = Math.floor(Math.random() * 6)
        this.spots = num + 1
        return this.spots
    }

    /* Getter for the spots */
    getValue(): number {
        return this.spots
    }

    /* Draw the right picture */
    draw(x: number, y: number, width: number): void {
        let pictures = ['dice-1', 'dice-2', 'dice-3', 'dice-4', 'dice-5', 'dice-6']
        drawImage(pictures[this.spots - 1], x, y, width)
    }
}

/* Class for a turn */
export class Turn {
    d1 = new Dice()
    d2 = new Dice()
    d3 = new Dice()
    d4 = new Dice()
    d5 = new Dice()

    /* Roll every die */
    constructor() {
        this.d1.roll()
        this.d2.roll()
        this.d3.roll()
        this.d4.roll()
        this.d5.roll()
    }

    /* List the faces */
    getValues(): number[] {
        return [this.d1.getValue(), this.d2.getValue(), this.d3.getValue(), this.d4.getValue(), this.d5.getValue()]
    }

    /* Three on top and two below */
    draw(): void {
        this.d1.draw(10, 3, 12)
        this.d2.draw(30, 3, 12)
        this.d3.draw(50, 3, 12)
        this.d4.draw(20, 11, 12)
        this.d5.draw(40, 11, 12)
    }

    /* Check for five the same */
    isYahtzee(): boolean {
        let v = this.getValues()
        if (v[0] == v[1] && v[1] == v[2] && v[2] == v[3] && v[3] == v[4]) {
            return true
        } else {
            return false
        }
    }
}

/* Class for the game */
export class Yahtzee {
    myTurn: Turn = new Turn()
    round: number = 1

    /* Go to the next round */
    nextRound(): void {
        this.myTurn = new Turn()
        this.round = this.round + 1
    }

    /* Getter for the turn */
    getTurn(): Turn {
        return this.myTurn
    }

    /* Draw everything */
    draw(): void {
        this.myTurn.draw()
        drawText(10, 1, 'Round ' + this.round)
        let message = 'Better luck next time'
        if (this.myTurn.isYahtzee() == true) {
            message = 'You got a Yahtzee!!'
        }
        drawText(25, 20, message)
    }
}

/* Start the game */
export function main(): void {
    let theGame = new Yahtzee()
    startGame({
        onDraw: () => {
            theGame.draw()
        },
        onClick: () => {
            theGame.nextRound()
        },
        onKey: () => {
            theGame.nextRound()
        }
    })
}
