import { Box, Text, useApp } from "ink";
import { useState } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

// The view. Each die has a button under it.
function PokerDiceView(props: { game: PokerDiceGame }) {
  const { exit } = useApp();
  const [score, setScore] = useState(props.game.getScore());
  const [dice, setDice] = useState([...props.game.getDice()]);

  // copy the game into the state
  function update() {
    setScore(props.game.getScore());
    setDice([...props.game.getDice()]);
  }

  const columns = [];
  for (let i = 0; i < 5; i++) {
    columns.push(
      <Box key={i} flexDirection="column">
        <DieView value={dice[i]} />
        <Button
          label={props.game.isSelected(i) ? "Throw" : "Keep"}
          onPress={() => {
            props.game.toggle(i);
            update();
          }}
        />
      </Box>,
    );
  }

  return (
    <Box flexDirection="column">
      <Button label="Quit" onPress={() => exit()} />
      <Box>{columns}</Box>
      <Button
        label="Throw them"
        onPress={() => {
          props.game.throwDice();
          update();
        }}
      />
      <Button
        label="Score them"
        onPress={() => {
          props.game.scoreHand();
          update();
        }}
      />
      <Text>Score={score}</Text>
    </Box>
  );
}

// start the game
function main() {
  showView(<PokerDiceView game={new PokerDiceGame()} />);
}

export { main, PokerDiceView };
