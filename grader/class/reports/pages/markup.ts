// HTML is only ever made here. Whatever goes into a template is text, unless it came out of one.
import { asTerminalText } from "../../../util/text/terminal-text.js";

export class Markup {
  constructor(readonly html: string) {}
}

/** `false` and `undefined` stand for nothing, so that a part can depend on a condition. */
export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const MAY_NEED_ESCAPING = /[&<>"']|[^\n -~]/;
const trimmed = new WeakMap<TemplateStringsArray, string[]>();

export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  // A line break and its indent only lay out the template, and would be repeated for each student.
  if (!trimmed.has(template))
    trimmed.set(
      template,
      template.map((piece) => piece.replace(/\n\s*/g, "")),
    );
  return new Markup(trimmed.get(template)!.reduce((html, piece, index) => html + htmlOf(values[index - 1]) + piece));
}

/** Escape codes, and marks that reorder text, are spelled out as they are in the terminal. */
export function htmlOf(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (Array.isArray(content)) return content.map(htmlOf).join("");
  if (content === false || content === undefined) return "";
  const text = String(content);
  if (!MAY_NEED_ESCAPING.test(text)) return text;
  return asTerminalText(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export function bulleted(items: Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

/** A bar that is filled to `share`. It is a drawing because the pages' content security policy allows no style attribute. */
export function bar(share: number): Markup {
  const percent = Math.floor(100 * Math.min(1, Math.max(0, share || 0)));
  return markup`<svg class="bar" aria-hidden="true"><rect width="${percent}%" height="100%"/></svg>`;
}
