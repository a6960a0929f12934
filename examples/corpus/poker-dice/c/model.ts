/* Poker dice model */
import { Die } from 'rollcall/kit'

/* Keeps track of a game */
export class PokerDiceGame {
    money = 100
    dice = [new Die(), new Die(), new Die(), new Die(), new Die()]
    chosen = [true, true, true, true, true]
    numThrows = 0

    /* Returns the score */
    getScore(): number {
        return this.money
    }

    /* Returns the faces */
    getDice(): number[] {
        let list: number[] = []
        for (let d of this.dice) {
            list.push(d.value)
        }
        return list
    }

    /* Returns the number of throws */
    getThrowsTaken(): number {
        return this.numThrows
    }

    /* Returns true if the die is chosen */
    isSelected(index: number): boolean {
        return this.chosen[index]
    }

    /* Flips the choice of a die */
    toggle(index: number): void {
        if (this.numThrows > 0 && this.numThrows < 3) {
            if (this.chosen[index] == true) {
                this.chosen[index] = false
            } else {
                this.chosen[index] = true
            }
        }
    }

    /* Returns true if you can throw */
    canThrow(): boolean {
        if (this.numThrows == 0 && this.money < 10) return false
        if (this.numThrows == 3) return false
        for (let k = 0; k < 5; k++) {
            if (this.chosen[k]) return true
        }
        return false
    }

    /* Throws the chosen dice */
    throwDice(): void {
        if (this.canThrow()) {
            for (let i = 0; i < 5; i++) {
                if (this.chosen[i]) {
                    this.dice[i].roll()
                }
                this.chosen[i] = false
            }
            this.numThrows = this.numThrows + 1
            if (this.numThrows == 1) {
                this.money = this.money - 10
            }
        }
    }

    /* Works out the winnings */
    winnings(): number {
        let tally = [0, 0, 0, 0, 0, 0, 0]
        for (let face of this.getDice()) {
            tally[face]++
        }
        let most = 0
        let pairs = 0
        for (let f = 1; f <= 6; f++) {
            if (tally[f] > most) most = tally[f]
            if (tally[f] == 2) pairs++
        }
        if (most == 5) return 30
        if (most == 1 && (tally[1] == 0 || tally[6] == 0)) return 20
        if (most == 4) return 15
        if (most == 3 && pairs == 1) return 12
        if (most == 3) return 8
        if (pairs == 2) return 5
        return 0
    }

    /* Finishes the round */
    scoreHand(): void {
        if (this.numThrows != 0) {
            this.money = this.money + this.winnings()
            this.numThrows = 0
            this.chosen.fill(true)
        }
    }

    /* Returns true if the game has ended */
    isOver(): boolean {
        if (this.numThrows > 0) return false
        return this.money < 10
    }
}
