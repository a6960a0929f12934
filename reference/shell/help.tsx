import { Box } from "ink";
import type { ReactNode } from "react";
import wrapAnsi from "wrap-ansi";
import { Headline } from "./headline.js";
import { Panel } from "./panel.js";
import { Words } from "./words.js";

export interface HelpText {
  /** Paragraphs. */
  rules: readonly string[];
  keys: readonly (readonly [keys: string, effect: string])[];
}

const EVERYWHERE: HelpText["keys"] = [
  ["?", "open or close this help"],
  ["Esc", "go back"],
  ["Q", "quit the arcade"],
];

/** The rules are wrapped here, since Ink's own wrapping can start a line with a space. */
const RULES_WIDTH = 70;

/** The rules and the keys of one screen. */
export function Help({ rules, keys }: HelpText): ReactNode {
  return (
    <Panel alignItems="center" gap={1}>
      <Headline text="How to play" colors={["gold"]} />
      {rules.map((rule) => (
        <Box key={rule} width={RULES_WIDTH}>
          <Words>{wrapAnsi(rule, RULES_WIDTH)}</Words>
        </Box>
      ))}
      <Box flexDirection="column" width={RULES_WIDTH}>
        {[...keys, ...EVERYWHERE].map(([key, effect]) => (
          <Box key={key} gap={2}>
            <Words color="gold" bold>
              {key.padStart(14)}
            </Words>
            <Words>{effect}</Words>
          </Box>
        ))}
      </Box>
    </Panel>
  );
}
