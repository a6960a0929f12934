import { Box, Text } from "ink";
import { startTransition, StrictMode, useState } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

const PLACES = [0, 1, 2, 3, 4];

/* A view with a row of buttons for the dice, and shortcuts that make several moves at once. */
export function PokerDiceView(props: { game: PokerDiceGame }) {
  const [game, setGame] = useState(props.game);
  const [, setVersion] = useState(0);

  /* Makes a handler. */
  const doing =
    (...moves: (() => void)[]) =>
    () => {
      moves.forEach((move) => move());
      startTransition(() => setVersion((version) => version + 1));
    };
  const selectAll = () => PLACES.filter((place) => !game.isSelected(place)).forEach((place) => game.toggle(place));

  return (
    <Box flexDirection="column">
      <Box>
        <Button label="New game (score resets)" onPress={() => setGame(new PokerDiceGame())} />
        <Button label="Select all" onPress={doing(selectAll)} />
        <Button label="Throw all" onPress={doing(selectAll, () => game.throwDice())} />
      </Box>
      <Box>
        {game.getThrowsTaken() > 0 &&
          game.getDice().map((face, place) => <DieView key={place} value={face} selected={game.isSelected(place)} />)}
      </Box>
      <Box>
        {PLACES.map((place) => (
          <Button key={place} label={`Die ${place + 1}`} onPress={doing(() => game.toggle(place))} />
        ))}
      </Box>
      <Box>
        <Button label="Throw selected" onPress={doing(() => game.throwDice())} />
        <Button label="Score" onPress={doing(() => game.scoreHand())} />
      </Box>
      <Text>{game.getScore()} points</Text>
    </Box>
  );
}

/* Starts. */
export function main() {
  showView(
    <StrictMode>
      <PokerDiceView game={new PokerDiceGame()} />
    </StrictMode>,
  );
}
