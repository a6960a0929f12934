// The kit's widgets, as leaves of the plain tree that keep their props for a suite to read and press.
import { createElement, type ReactNode } from "react";
import type { ButtonProps, DieViewProps } from "../../../../../starter/kit/view/widgets.js";

export function DieView({ value, selected, onToggle }: DieViewProps): ReactNode {
  return createElement("kit-die", { value, selected: Boolean(selected), action: onToggle });
}

export function Button({ label, onPress, disabled }: ButtonProps): ReactNode {
  return createElement("kit-button", { label: String(label), disabled: Boolean(disabled), action: onPress });
}
