/* Project: whack-a-mole, with text moles */
import { drawBox, drawText, startGame, stopGame, type Rect } from 'rollcall/kit'

/* A square on the board */
export interface Square {
    hasMole: boolean
    isGood: boolean
    ticksLeft: number
    whacked: boolean
}

/* The game record */
export interface Game {
    board: Square[][]
    score: number
    lives: number
    state: 'playing' | 'over' | 'quit'
}

/* Builds an empty board */
function makeBoard(): Square[][] {
    let rows: Square[][] = []
    for (let a = 0; a < 4; a++) {
        let oneRow: Square[] = []
        for (let b = 0; b < 4; b++) {
            oneRow.push({ hasMole: false, isGood: false, ticksLeft: 0, whacked: false })
        }
        rows.push(oneRow)
    }
    return rows
}

/* Makes a new game */
export function newGame(): Game {
    return { board: makeBoard(), score: 0, lives: 3, state: 'playing' }
}

/* Every square gets a chance of a mole */
export function tick(game: Game): void {
    if (game.state == 'playing') {
        for (let i = 0; i < 4; i++) {
            for (let j = 0; j < 4; j++) {
                let sq = game.board[i][j]
                if (sq.hasMole == true) {
                    sq.ticksLeft = sq.ticksLeft - 1
                    if (sq.ticksLeft < 1) {
                        sq.hasMole = false
                    }
                } else if (Math.random() < 0.008) {
                    sq.hasMole = true
                    sq.isGood = Math.random() > 0.65
                    sq.ticksLeft = Math.floor(Math.random() * 25) + 10
                }
            }
        }
    }
}

/* Checks if a button was clicked */
function onButton(game: Game, which: 'new' | 'quit', x: number, y: number): boolean {
    let b = buttonBounds(game, which)
    if (x < b.x || x >= b.x + b.width) return false
    if (y < b.y || y >= b.y + b.height) return false
    return true
}

/* Handles the mouse */
export function handleClick(game: Game, x: number, y: number): void {
    if (onButton(game, 'quit', x, y)) {
        game.state = 'quit'
    }
    if (onButton(game, 'new', x, y)) {
        game.board = makeBoard()
        game.score = 0
        game.lives = 3
        game.state = 'playing'
    }
    let clickCol = Math.floor((x - 2) / 12)
    let clickRow = Math.floor((y - 2) / 5)
    if (clickRow < 0 || clickRow > 3 || clickCol < 0 || clickCol > 3) {
        return
    }
    let clicked = game.board[clickRow][clickCol]
    if (game.state == 'playing' && clicked.hasMole) {
        clicked.hasMole = false
        if (clicked.isGood == true) {
            game.lives = game.lives - 1
            if (game.lives < 1) {
                game.state = 'over'
            }
        } else {
            game.score = game.score + 1
        }
    }
}

/* Position of a square */
export function squareBounds(game: Game, row: number, column: number): Rect {
    return { x: 2 + column * 12, y: 2 + row * 5, width: 12, height: 5 }
}

/* Position of a button */
export function buttonBounds(game: Game, button: 'new' | 'quit'): Rect {
    if (button == 'new') {
        return { x: 56, y: 10, width: 16, height: 3 }
    }
    return { x: 56, y: 14, width: 16, height: 3 }
}

/* Draws it all */
export function drawGame(game: Game): void {
    for (let row = 0; row < 4; row++) {
        for (let col = 0; col < 4; col++) {
            let rect = squareBounds(game, row, col)
            let mole = game.board[row][col]
            drawBox(rect)
            if (mole.hasMole && mole.isGood) {
                drawText(rect.x + 3, rect.y + 2, '(^_^)', { color: 'green' })
            } else if (mole.hasMole) {
                drawText(rect.x + 3, rect.y + 2, '(>_<)', { color: 'red' })
            }
        }
    }
    drawBox(buttonBounds(game, 'new'))
    drawText(58, 11, 'New game')
    drawBox(buttonBounds(game, 'quit'))
    drawText(58, 15, 'Quit')
    drawText(56, 3, 'SCORE: ' + game.score)
    drawText(56, 5, 'LIVES: ' + game.lives)
    if (game.state == 'over') {
        drawText(56, 7, 'You are out of lives!')
    }
}

/* Starts everything */
export function main(): void {
    let game = newGame()
    startGame({
        onDraw: () => drawGame(game),
        onTick: () => tick(game),
        onClick: (x, y) => {
            handleClick(game, x, y)
            if (game.state == 'quit') {
                stopGame()
            }
        }
    })
}
