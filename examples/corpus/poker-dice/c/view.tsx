/* Poker dice view */
import { Box, Text } from 'ink'
import { useState, type ReactNode } from 'react'
import { Button, DieView, showView } from 'rollcall/kit'
import { PokerDiceGame } from './model.js'

/* Shows the game */
export function PokerDiceView(props: { game: PokerDiceGame }): ReactNode {
    let game = props.game
    const [count, setCount] = useState(0)
    let shown = game.getDice()

    /* Makes React draw again */
    function refresh(): void {
        setCount(count + 1)
    }

    /* When a die is clicked */
    function clickDie(num: number): void {
        game.toggle(num)
        refresh()
    }

    return (
        <Box flexDirection="column">
            <Box flexDirection="row">
                <DieView value={shown[0]} selected={game.isSelected(0)} onToggle={() => clickDie(0)} />
                <DieView value={shown[1]} selected={game.isSelected(1)} onToggle={() => clickDie(1)} />
                <DieView value={shown[2]} selected={game.isSelected(2)} onToggle={() => clickDie(2)} />
                <DieView value={shown[3]} selected={game.isSelected(3)} onToggle={() => clickDie(3)} />
                <DieView value={shown[4]} selected={game.isSelected(4)} onToggle={() => clickDie(4)} />
            </Box>
            <Text>Total = {game.getScore()}</Text>
            <Button label="Throw" onPress={() => { game.throwDice(); refresh() }} />
            <Button label="Score" onPress={() => { game.scoreHand(); refresh() }} />
        </Box>
    )
}

/* Runs the program */
export function main(): void {
    let myGame = new PokerDiceGame()
    showView(<PokerDiceView game={myGame} />)
}
