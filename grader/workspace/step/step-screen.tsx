import { Box, Text } from "ink";
import { useSyncExternalStore, type ReactNode } from "react";
import { openFullScreen } from "../../../starter/kit/terminal/full-screen.js";
import { useWindowSize } from "../../../starter/kit/terminal/use-window-size.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { momentOf } from "../../model/steps/moment.js";
import type { StepSession } from "../../model/steps/step-session.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { rowsOf, type PageSize } from "../text-rows.js";
import { CodePane } from "./code-pane.js";
import { callRows, checkRows, diceText, outputRows, variableRows } from "./pane-text.js";
import { Pane } from "./pane.js";
import { KEY_HELP, useStepKeys } from "./use-step-keys.js";

const SMALLEST_WINDOW = { columns: 60, rows: 16 };
const GAP = 2;
const MOST_STATUS_ROWS = 4;

export async function openStepScreen(session: StepSession): Promise<void> {
  await openFullScreen(<StepScreen session={session} />, SMALLEST_WINDOW)?.closed;
}

/** The program beside its calls and its variables, above its output, what is happening, and the keys. */
function StepScreen({ session }: { session: StepSession }): ReactNode {
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { draft, isHelpOpen, showsOnlyVariables } = useStepKeys(session);
  const { columns, rows } = useWindowSize();
  const paint = terminalColors();
  const moment = momentOf(state);
  const { check } = state.recording;

  const sentence = `${paint.dim(`${moment.progress}:`)} ${(moment.isFailure ? paint.bold.red : paint.bold)(oneLine(moment.sentence))}`;
  const aside = moment.hint
    ? oneLine(moment.hint)
    : moment.dice
      ? diceText(moment.dice, paint)
      : paint.dim(moment.runs ?? "");
  const keys = session.isWaiting
    ? ["Enter send", "← back", "Ctrl-D end the input", "Ctrl-C quit"]
    : [
        "←→ step",
        "↑↓ over",
        "o out",
        ...(check ? ["[] runs"] : ["1-6 dice", "i input"]),
        "v variables",
        "? help",
        "q quit",
      ];
  // A narrow window drops keys, but keeps the last two: help and quit.
  while (keys.join("  ").length > columns) keys.splice(-3, 1);
  const legend = keys.map((entry) => entry.replace(/^\S+/, (key) => paint.bold.cyan(key))).join("  ");
  const status = [...rowsOf(`${sentence}\n${aside}`, columns).slice(0, MOST_STATUS_ROWS), legend];

  const left = Math.min(Math.round(columns * 0.6), Math.max(columns >> 1, 108));
  const right = columns - left - GAP;
  const lower = Math.round(rows / 4) + (check ? 0 : -1);
  const upper = rows - status.length - lower;
  // The variables stay where they are while the calls above them come and go.
  const forCalls = Math.max(4, Math.round((rows - lower) / 3));
  const outputSize = { columns: check ? right : columns, rows: lower - 1 };
  const output = outputRows(moment.output, session.isWaiting ? draft : undefined, outputSize, paint);
  const help = KEY_HELP.map(([key, effect]) => `${paint.bold(key.padStart(16))}  ${effect}`);
  const variables = (size: PageSize): ReactNode => (
    <Pane title="Variables" lines={variableRows(moment, { ...size, rows: size.rows - 1 }, paint)} {...size} />
  );
  const runTo = (line: number): void => void session.inTurn(() => session.runTo(moment.source.path, line));
  return (
    <Box flexDirection="column" width={columns}>
      {isHelpOpen ? (
        <Pane title="Keys (press any to go back)" lines={help} columns={columns} rows={upper + lower} />
      ) : showsOnlyVariables && !session.isWaiting ? (
        variables({ columns, rows: upper + lower })
      ) : (
        <>
          <Box gap={GAP}>
            <CodePane moment={moment} columns={left} rows={upper} onPick={runTo} />
            <Box flexDirection="column">
              <Pane title="Calls" lines={callRows(moment, forCalls - 1, paint)} columns={right} rows={forCalls} />
              {variables({ columns: right, rows: upper - forCalls })}
            </Box>
          </Box>
          <Box gap={GAP}>
            {check && <Pane title={check.verdict.name} lines={checkRows(check, left)} columns={left} rows={lower} />}
            <Pane title="Output" lines={output} columns={outputSize.columns} rows={lower} />
          </Box>
        </>
      )}
      {status.map((row, index) => (
        <Text key={index} wrap="truncate">
          {row || " "}
        </Text>
      ))}
    </Box>
  );
}
