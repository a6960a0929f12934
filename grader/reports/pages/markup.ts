// HTML is only ever made here. Whatever goes into a template is text, unless it came out of one.
import { asTerminalText } from "../terminal-text.js";

export class Markup {
  constructor(readonly html: string) {}
}

/** `false` and `undefined` stand for nothing, so that a part can depend on a condition. */
export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  // A line break and its indent only lay out the template, and would be repeated for each student.
  const pieces = template.map((piece, index) => piece.replace(/\n\s*/g, "") + htmlOf(values[index]));
  return new Markup(pieces.join(""));
}

/** Escape codes, and marks that reorder text, are spelled out as they are in the terminal. */
export function htmlOf(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (Array.isArray(content)) return content.map(htmlOf).join("");
  if (content === false || content === undefined) return "";
  return asTerminalText(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export function bulleted(items: Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

/** A bar that is filled to `share`. It is a drawing because the pages' policy allows no style attribute. */
export function bar(share: number): Markup {
  const percent = Math.floor(100 * Math.min(1, Math.max(0, share || 0)));
  return markup`<svg class="bar" aria-hidden="true"><rect width="${percent}%" height="100%"/></svg>`;
}
