import chalk from "chalk";
import { render } from "ink";
import type { ReactNode } from "react";
import { colourLevel } from "./colour-level.js";
import { fitFrame, fits, type Size } from "./fit-frame.js";
import { InkInput, InkOutput } from "./ink-streams.js";
import type { Input, Point } from "./input-parser.js";
import { MouseContext } from "./mouse-context.js";
import { mouseNotice } from "./mouse-notice.js";
import { isTerminal, TerminalSession } from "./session.js";

const NOT_A_TERMINAL =
  "This program draws on the screen, so it needs a terminal.\n" +
  "Run it in a terminal window, with no pipe (|) or redirection (< or >).";

export interface FullScreen {
  rerender(node: ReactNode): void;
  close(): void;
  /** False while the window is too small, and a notice is shown in place of the tree. */
  isShowing(): boolean;
  /** Settles once the terminal has been given back. It rejects with any error that the tree threw. */
  closed: Promise<void>;
}

/**
 * Shows an Ink tree in the whole window, and Ctrl-C ends the process. With `mouse` off, people can select text.
 * Without a terminal it says so, sets the exit code and returns nothing.
 */
export function openFullScreen(
  node: ReactNode,
  needed: Size = { columns: 1, rows: 1 },
  { mouse = true }: { mouse?: boolean } = {},
): FullScreen | undefined {
  if (!isTerminal()) {
    console.error(NOT_A_TERMINAL);
    process.exitCode = 1;
    return undefined;
  }
  chalk.level = colourLevel();
  const clickListeners = new Set<(click: Point) => void>();
  const isShowing = (): boolean => fits(needed, process.stdout);
  let frame: string[] = [];
  let painting: NodeJS.Immediate | undefined;

  const paintSoon = (): void => {
    painting ??= setImmediate(() => {
      painting = undefined;
      session.show(fitFrame(frame, needed, process.stdout, (count) => session.lastPrinted(count)));
    });
  };
  const onInput = (input: Input): void => {
    if (!isShowing()) return;
    if (input.kind === "key") stdin.send(input.sequence);
    else for (const listener of [...clickListeners]) listener(input);
  };
  const onResize = (): void => void stdout.emit("resize");
  const stdin = new InkInput();
  const stdout = new InkOutput((text) => {
    frame = text.split("\n");
    paintSoon();
  });
  const session: TerminalSession = new TerminalSession(
    {
      onInput,
      onChange: paintSoon,
      onClose: () => {
        process.stdout.off("resize", onResize);
        // The session may close in the middle of a render, which React cannot unmount from.
        queueMicrotask(() => ink.unmount());
      },
    },
    mouse,
  );
  process.stdout.on("resize", onResize);
  // Like all output, it shows under the picture if there is room, and again when the screen closes.
  const notice = mouse ? mouseNotice(process.platform, process.versions.node) : undefined;
  if (notice !== undefined) console.error(notice);

  const withMouse = (tree: ReactNode): ReactNode => <MouseContext value={clickListeners}>{tree}</MouseContext>;
  const ink = render(null, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    onRender: stdout.expectFrame,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  // Ink reports an error only to those who are already waiting, so the tree goes in after this.
  const closed = ink
    .waitUntilExit()
    .then(() => {})
    .finally(session.close);
  ink.rerender(withMouse(node));
  return { rerender: (next) => ink.rerender(withMouse(next)), close: session.close, isShowing, closed };
}
