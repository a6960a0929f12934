// What a program printed, in its colours. Any other control code is spelled out.
import Anser from "anser";
import type { ReactNode } from "react";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { cssColour } from "./palette.js";
import type { Colour } from "../../../starter/kit/canvas/colours.js";

export function PrintedText({ text }: { text: string }): ReactNode {
  const pieces = Anser.ansiToJson(text.replaceAll("\r\n", "\n"), { use_classes: true, remove_empty: true });
  return pieces.map(({ content, fg, bg, fg_truecolor, bg_truecolor, decorations }, index) => (
    <span
      key={index}
      style={{
        color: colourOf(fg, fg_truecolor),
        backgroundColor: colourOf(bg, bg_truecolor),
        fontWeight: decorations.includes("bold") ? "bold" : undefined,
      }}
    >
      {asTerminalText(content)}
    </span>
  ));
}

/** `name` is a class such as `ansi-bright-red`. */
function colourOf(name: string | null, channels: string | null): string | undefined {
  if (channels) return `rgb(${channels})`;
  return name ? cssColour(name.replace("ansi-", "").replace(/^bright-(\w+)/, "$1Bright") as Colour) : undefined;
}
