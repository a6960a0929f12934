import type { ReactNode } from "react";

export interface DieViewProps {
  /** The face to show, from 1 to 6. */
  value: number;
  /** Marks the die as chosen. */
  selected?: boolean;
  /** Called when the player clicks the die, or presses Enter on it. */
  onToggle?: () => void;
}

export interface ButtonProps {
  label: string;
  /** Called when the player clicks the button, or presses Enter on it. */
  onPress: () => void;
  /** A disabled button is dimmed and cannot be pressed. */
  disabled?: boolean;
}

interface Widgets {
  DieView(props: DieViewProps): ReactNode;
  Button(props: ButtonProps): ReactNode;
}

let provided: Widgets | undefined;

/** The widgets need Ink, which importing the kit must not load. So they are handed in here once Ink is there. */
export function provideWidgets(widgets: Widgets): void {
  provided = widgets;
}

export function widgets(): Widgets {
  if (!provided) throw new Error("DieView and Button work only inside a view that was given to showView.");
  return provided;
}
