// Recognises the questions that programs ask beside their real one.

/** The question is at the end of what was shown. Looking no further back keeps any output quick to read. */
const LONGEST_QUESTION = 200;

const ASKS_A_NAME = /\b(your (first |nick|user)?name|who are you|call you|(player|user)('s)? ?name)\b|^\W*name\W*$/;
const ASKS_YES_OR_NO = /\b(y|yes) ?(\/|or|\|) ?no?\b/;
const PAUSES =
  /\b(press|hit) \W?(enter|return|any key)\W?( to (continue|go on|start|begin|play|proceed|try)| for| when|\W*$)/;
/** "Type your move and press Enter" is no pause. */
const WANTS_MORE_THAN_ENTER = /\b(type|choose|pick|choice|move|and|then|or)\b/;
const OFFERS_MORE = /\b(play again|another|rematch|once more|new (game|match))\b|^\W*again\b/;

/** What a player would type to get past a request for a name, a pause or a "Ready?". Undefined for anything else. */
export function smallTalkFor(shown: string): string | undefined {
  const question = questionIn(shown);
  if (ASKS_A_NAME.test(question)) return "Player";
  const yes = ASKS_YES_OR_NO.exec(question)?.[1];
  if (yes !== undefined) return yes;
  return PAUSES.test(question) && !WANTS_MORE_THAN_ENTER.test(question) ? "" : undefined;
}

/**
 * Whether the program has finished, and asks about starting over. "Play again" may also follow a tie or bad input,
 * so where no ending is expected it counts only as a question of yes or no.
 */
export function offersAnotherGo(shown: string, { isExpected }: { isExpected: boolean }): boolean {
  const question = questionIn(shown);
  return OFFERS_MORE.test(question) && (isExpected || ASKS_YES_OR_NO.test(question));
}

/** The last line that holds a word. A bare ">" may follow it. */
function questionIn(shown: string): string {
  const lines = shown.slice(-LONGEST_QUESTION).toLowerCase().split("\n");
  return lines.findLast((line) => /\p{L}/u.test(line))?.trim() ?? "";
}
