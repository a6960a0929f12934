import { useLayoutEffect, type ReactNode } from "react";
import type { Color } from "../art/palette.js";
import type { Action } from "./action.js";
import { Help, type HelpText } from "./help.js";
import { KeyHints } from "./key-hints.js";
import { Panel } from "./panel.js";
import { COLUMNS, STAGE_ROWS } from "./size.js";
import { useShell } from "./use-shell.js";
import { Words } from "./words.js";

export interface ScreenProps {
  title: string;
  color: Color;
  help: HelpText;
  /** These are listed in the key bar, unless they are disabled. */
  actions: readonly Action[];
  /** For keys that the stage itself shows. */
  onKey?: (key: string) => void;
  /** Where Esc leads, if not to the menu. The menu itself passes null. */
  onBack?: (() => void) | null;
  children: ReactNode;
}

const BAR = { color: "black", flexDirection: "row", justifyContent: "space-between", paddingX: 1 } as const;

/** The frame of every screen: a title bar, a stage, and a key bar with the same help, back and quit. */
export function Screen({ title, color, help, actions, onKey, onBack, children }: ScreenProps): ReactNode {
  const shell = useShell();
  const { isHelpOpen, isHidden, setHelpOpen, seed } = shell;
  const back = isHelpOpen ? () => setHelpOpen(false) : onBack === undefined ? shell.showMenu : onBack;
  const everywhere: Action[] = [
    { key: "?", label: "help", run: () => setHelpOpen(!isHelpOpen) },
    ...(back ? [{ key: "Esc", label: "back", run: back }] : []),
    { key: "Q", label: "quit", run: shell.quit },
  ];
  const available = isHidden ? [] : actions.filter((action) => !action.isDisabled);

  // A layout effect, so that the keys work from the moment that the screen is drawn.
  useLayoutEffect(() => {
    shell.onKey.current = (key) => {
      const action = [...everywhere, ...available].find((candidate) => candidate.key === key);
      if (action) action.run();
      else if (!isHidden) onKey?.(key);
    };
  });

  return (
    <Panel width={COLUMNS}>
      <Panel {...BAR}>
        <Words bold>
          <Words color="gold">rollcall</Words> › {title}
        </Words>
        {seed !== undefined && <Words color="gray">seed {seed}</Words>}
      </Panel>
      <Panel color={color} height={STAGE_ROWS} justifyContent="center">
        {isHelpOpen ? <Help {...help} /> : children}
      </Panel>
      <Panel {...BAR}>
        <KeyHints actions={available.map((action) => ({ ...action, label: action.label.toLowerCase() }))} />
        <KeyHints actions={everywhere} />
      </Panel>
    </Panel>
  );
}
