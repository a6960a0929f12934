/** Control characters other than tab and line feed, and the marks that reorder text. */
const ACTS_ON_A_TERMINAL = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes someone's text safe to print: a character that a terminal would obey is spelled out instead. */
export function asTerminalText(text: string): string {
  return text.replace(ACTS_ON_A_TERMINAL, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** Someone's text as a single, harmless line. */
export function oneLine(text: string): string {
  return asTerminalText(text).replace(/[\t\n]/g, " ");
}
