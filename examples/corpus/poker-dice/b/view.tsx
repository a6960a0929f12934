import { Box, Text } from "ink";
import { useState, type ReactNode } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

// the screen
export function PokerDiceView({ game }: { game: PokerDiceGame }): ReactNode {
  const [, setVersion] = useState(0);

  // does something to the game and redraws
  const act = (change: () => void) => {
    change();
    setVersion((v) => v + 1);
  };

  const dieViews = game.getDice().map((value, n) => (
    <DieView key={n} value={value} selected={game.isSelected(n)} onToggle={() => act(() => game.toggle(n))} />
  ));

  return (
    <Box flexDirection="column" gap={1}>
      <Text bold>POKER DICE</Text>
      <Box>{dieViews}</Box>
      <Text color="yellow">You have {game.getScore()} points</Text>
      <Box gap={1}>
        <Button label="Throw dice" disabled={!game.canThrow()} onPress={() => act(() => game.throwDice())} />
        <Button label="Score hand" disabled={game.getThrowsTaken() === 0} onPress={() => act(() => game.scoreHand())} />
      </Box>
      <Text>{game.isOver() ? "Game over!" : `Throws used: ${game.getThrowsTaken()}`}</Text>
    </Box>
  );
}

// opens the screen
export function main(): void {
  showView(<PokerDiceView game={new PokerDiceGame()} />);
}
