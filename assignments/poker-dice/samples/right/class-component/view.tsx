import { Box, Text } from "ink";
import { Component } from "react";
import { Button, DieView, showView } from "rollcall/kit";
import { PokerDiceGame } from "./model.js";

/** The table, as a class. */
class Table extends Component<{ game: PokerDiceGame }> {
  /** Makes a handler that draws again afterwards. */
  private after(move: () => void) {
    return () => {
      move();
      this.forceUpdate();
    };
  }

  /** Draws. A selected die has a mark above it. */
  render() {
    const { game } = this.props;
    return (
      <Box flexDirection="column">
        <Box>
          <Button label="Score hand" onPress={this.after(() => game.scoreHand())} />
          <Button label="Throw dice" onPress={this.after(game.throwDice)} />
        </Box>
        <Box>
          {game.getDice().map((value, index) => (
            <Box key={index} flexDirection="column">
              <Text color={game.isSelected(index) ? "yellow" : "gray"}>▼</Text>
              <DieView value={value} onToggle={this.after(() => game.toggle(index))} />
            </Box>
          ))}
        </Box>
        <Text>
          You have <Text bold>${game.getScore().toLocaleString("en-US")}</Text>.
        </Text>
      </Box>
    );
  }
}

/** The view. */
export function PokerDiceView({ game }: { game: PokerDiceGame }) {
  return <Table game={game} />;
}

/** Runs it. */
export function main(): void {
  const game = new PokerDiceGame();
  showView(<PokerDiceView game={game} />);
}
