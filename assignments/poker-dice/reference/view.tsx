// The view: shows a game of poker dice and passes the player's presses on to it. It holds none of the rules.
import { Box, Text } from "ink";
import { useState, type ReactNode } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame, THROWS_PER_ROUND } from "./model.js";

/** Tells the player what to do next. */
function advice(game: PokerDiceGame): string {
  if (game.isOver()) return "Game over: you cannot pay for another round.";
  if (game.getThrowsTaken() === 0) return "Throw the dice to start a round.";
  const hand = `${game.getHandName()}, worth ${game.getPayout()}.`;
  if (game.getThrowsTaken() === THROWS_PER_ROUND) return `${hand} That was the last throw.`;
  return `${hand} Pick dice to throw again, or take the points.`;
}

/** The whole screen: the score, the five dice, a line of advice and the two buttons. */
export function PokerDiceView({ game }: { game: PokerDiceGame }): ReactNode {
  // React cannot see the game change. It draws the view again when this count does.
  const [, setMoves] = useState(0);

  /** Makes a move in the game, and then has the view drawn again. */
  function play(move: () => void): void {
    move();
    setMoves((moves) => moves + 1);
  }

  return (
    <Box flexDirection="column" gap={1}>
      <Text bold>Score: {game.getScore()}</Text>
      <Box gap={1}>
        {game.getDice().map((value, index) => (
          <DieView
            key={index}
            value={value}
            selected={game.isSelected(index)}
            onToggle={() => play(() => game.toggle(index))}
          />
        ))}
      </Box>
      <Text>{advice(game)}</Text>
      <Box gap={2}>
        <Button label="Throw" disabled={!game.canThrow()} onPress={() => play(() => game.throwDice())} />
        <Button label="Score" disabled={game.getThrowsTaken() === 0} onPress={() => play(() => game.scoreHand())} />
      </Box>
    </Box>
  );
}

/** Starts a new game and puts it on the screen. */
export function main(): void {
  showView(<PokerDiceView game={new PokerDiceGame()} />);
}
