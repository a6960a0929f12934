// The view: shows a game of poker dice.
import { Box, Text } from "ink";
import { useState, type ReactNode } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

/** The whole screen: the score, the five dice and the two buttons. */
export function PokerDiceView({ game }: { game: PokerDiceGame }): ReactNode {
  const [presses, setPresses] = useState(0);

  /** Throws the dice. */
  function pressThrow(): void {
    game.throwDice();
    setPresses(presses + 1);
  }

  /** Scores the hand. */
  function pressScore(): void {
    game.scoreHand();
    setPresses(presses + 1);
  }

  /** Toggles one die. */
  function pressDie(index: number): void {
    game.toggle(index);
    setPresses(presses + 1);
  }

  return (
    <Box flexDirection="column">
      <Text>Points: {game.getScore()}</Text>
      <Box gap={1}>
        {game.getDice().map((face, i) => (
          <DieView key={i} value={face} selected={game.isSelected(i)} onToggle={() => pressDie(i)} />
        ))}
      </Box>
      <Box gap={2}>
        <Button label="Throw" onPress={pressThrow} />
        <Button label="Score" onPress={pressScore} />
      </Box>
      {game.isOver() && <Text color="red">Game over</Text>}
    </Box>
  );
}

/** Starts a new game and puts it on the screen. */
export function main(): void {
  const game = new PokerDiceGame();
  showView(<PokerDiceView game={game} />);
}
