// Reads who won from a program's own words: "You win!", "Computer wins", "Winner: nobody".

/** How a contest ended, from the player's side. */
export type Result = "win" | "lose" | "tie";

/** Things that stand for each side when they win or lose, as in "Paper wins". One word each. */
export interface Pieces {
  player?: string[];
  computer?: string[];
}

export interface Reading {
  result: Result;
  /** The line that says so, for quoting to the student. */
  line: string;
  /** The line gives the win or the loss to someone who could be either side: "HAL wins", "won by player two". */
  isGuess?: true;
}

type Side = "player" | "computer" | "nobody";

const oneOf = (words: string): Set<string> => new Set(words.split(" "));

const RESULT_WORDS: [Result, Set<string>][] = [
  ["win", oneOf("win wins won winner")],
  ["lose", oneOf("lose lost loser loses loss losses")],
  ["tie", oneOf("tie draw tied drawn drew ties draws")],
];
/** Near misses of the words that a spec asks for. They give way to any of those. */
const NEAR_MISSES = oneOf("loss losses tied drawn drew ties draws");
const NAMES: [Side, Set<string>][] = [
  ["player", oneOf("you your player user human playerone")],
  ["computer", oneOf("computer computers cpu pc comp ai bot robot machine opponent i me my playertwo")],
  ["nobody", oneOf("nobody neither none noone")],
];
/** What may stand between a subject and its verb: "the computer has just won", "Computer: winner". */
const LINKS = oneOf(
  "is are am was has have had will does did just also finally always again still now the a s ve m re ll : -",
);
/** After one of these, a side is not the subject: "you beat the computer and won". */
const TAKES_AN_OBJECT =
  /^(against|over|to|with|by|than|vs|versus|(beat|defeat|crush|cover|cut|smash|wrap|blunt|outsmart|outplay)(s|es|ed)?)$/;
const DETERMINERS = oneOf("a the your my");
const NEGATIONS = oneOf("not t never cannot no");
/** What may stand between "winner" and who it is: "the winner of game 2 is... the computer". */
const LEADS_TO_A_NAME = /^(of|this|that|the|game|round|is|was|\d+|\.\.\.|[:=>#-])$/;
/** What may stand where a name could, and is none: "game 2 won", "and the winner is…". */
const NO_NAMES = oneOf("and so but then that this one it game games round rounds match result score well yes there we");
/** A line that stops short of its sentence's end, and one that starts after its beginning. */
const STOPS_SHORT = /(\.\.\.|…|:|\b(is|was|by|for|to|the|has|and))$/i;
const STARTS_LATE = /^(\.\.\.|…|(wins|won|loses|lost|has|is|takes)\b(?! ?[:=]? ?\d))/;
const ENDS_A_SENTENCE = /^[.!?;]$/;
const IS_A_WORD = /^[\p{L}\d]/u;
/** A subject further back than this is not looked for, which also keeps the reading of any text quick. */
const REACH = 12;

/**
 * Finds the first word in the text that gives a result, and reverses it when the computer is its subject.
 * A running score ("Wins: 1") and a denial ("you did not win") count only when nothing clearer follows.
 */
export function readResult(text: string, pieces: Pieces = {}): Reading | undefined {
  let unclear: Reading | undefined;
  let score: Reading | undefined;
  for (const line of joinedLines(text)) {
    const words = wordsOf(line);
    const places = [...words.keys()].filter((at) => meaningOf(words[at]) !== undefined);
    const counts = new Set(places.filter((at) => hasCount(words, at)));

    for (const at of places) {
      const subject = subjectBefore(words, at, pieces) ?? subjectAfter(words, at);
      const denied = subject !== "nobody" && isDenied(words, at);
      const reading: Reading = { result: resultOf(words[at], subject, denied), line };
      if (reading.result !== "tie" && couldBeEitherSide(words, at, subject, pieces)) reading.isGuess = true;
      if (counts.has(at) && (subject === undefined || counts.size > 1)) score ??= reading;
      else if (denied || NEAR_MISSES.has(words[at]) || (words[at] === "loses" && !subject)) unclear ??= reading;
      else return reading;
    }
  }
  return unclear ?? score;
}

/** The lines, with a sentence that runs over several on one: "And the winner is… the computer!" */
function joinedLines(text: string): string[] {
  const lines: string[] = [];
  let previous = "";
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (line === "") continue;
    const isOpen = previous !== "" && !/[^.]\.$|[!?]$/.test(previous);
    if (isOpen && (STOPS_SHORT.test(previous) || STARTS_LATE.test(line))) lines[lines.length - 1] += ` ${line}`;
    else lines.push(line);
    previous = line;
  }
  return lines;
}

/** Words, numbers and marks. A score such as 2-1 is one token, and "won't" is not "won". */
function wordsOf(line: string): string[] {
  const plain = line
    .toLowerCase()
    .replace(/[‘’`´]/g, "'")
    .replace(/[–—]/g, "-")
    .replace(/…/g, "...")
    .replace(/\b(player ?(one|1)|first player|p1)\b/g, "playerone")
    .replace(/\b(player ?(two|2)|second player|p2)\b/g, "playertwo")
    .replace(/\b(computer|cpu|ai|other) player\b/g, "computer")
    .replace(/\bwon't\b/g, "will not")
    .replace(/\bno[ -]one\b|\bneither (of )?\w+(?= w[io]n)|\bno(?= winner)/g, "nobody");
  return plain.match(/\d+(?: ?(?:[-:/]|to) ?\d+)?|\p{L}+|\.\.\.|[.!?;,:=>#|()-]/gu) ?? [];
}

function meaningOf(word: string): Result | undefined {
  return RESULT_WORDS.find(([, words]) => words.has(word))?.[0];
}

function sideNamed(word: string): Side | undefined {
  return NAMES.find(([, names]) => names.has(word))?.[0];
}

function resultOf(word: string, subject: Side | undefined, denied: boolean): Result {
  const meaning = meaningOf(word);
  if (meaning === "tie" || subject === "nobody") return "tie";
  const reversed = (subject === "computer") !== denied;
  return (meaning === "win") !== reversed ? "win" : "lose";
}

/** "Wins: 2" and "2 won", but not "game 2 won". */
function hasCount(words: string[], at: number): boolean {
  const isCount = (word = ""): boolean => /^\d+$/.test(word);
  const next = /^[:=]$/.test(words[at + 1] ?? "") ? words[at + 2] : words[at + 1];
  return isCount(next) || (isCount(words[at - 1]) && !/^(game|round|of|#)$/.test(words[at - 2] ?? ""));
}

function isDenied(words: string[], at: number): boolean {
  return NEGATIONS.has(words[at - 1]) || (DETERMINERS.has(words[at - 1]) && NEGATIONS.has(words[at - 2]));
}

/** The nearest side that the word's grammar allows. "Wins" needs a subject, however far; "win" may stand alone. */
function subjectBefore(words: string[], at: number, pieces: Pieces): Side | undefined {
  const word = words[at];
  const needsSubject = word === "wins" || word === "loses";
  const isVerb = needsSubject || word === "won" || word === "lost";
  const isNoun = DETERMINERS.has(words[at - 1]) || (/^(winner|loser)$/.test(word) && followsIs(words, at));
  let isAdjacent = true;
  if (isVerb && words[at - 1] === "it") return "computer";

  for (let back = at - 1; back >= Math.max(0, at - REACH); back--) {
    const candidate = words[back];
    const side = sideNamed(candidate) ?? (isVerb && back === at - 1 ? ownerOf(candidate, pieces) : undefined);
    if (side !== undefined && !isObject(words, back)) return side;
    if (isAdjacent && (LINKS.has(candidate) || NEGATIONS.has(candidate) || words[back + 1] === "t")) continue;
    isAdjacent = false;
    if (!(isVerb || isNoun) || ENDS_A_SENTENCE.test(candidate) || (!needsSubject && !IS_A_WORD.test(candidate))) break;
  }
  return undefined;
}

/** "Is the clear winner", but not "beat you loser". */
function followsIs(words: string[], at: number): boolean {
  return words.slice(Math.max(0, at - 5), at).some((word) => /^(is|are|am|was)$/.test(word));
}

function ownerOf(word: string, { player = [], computer = [] }: Pieces): Side | undefined {
  if (player.includes(word)) return "player";
  return computer.includes(word) ? "computer" : undefined;
}

function isObject(words: string[], at: number): boolean {
  return TAKES_AN_OBJECT.test(words[DETERMINERS.has(words[at - 1]) ? at - 2 : at - 1] ?? "");
}

/** "Winner: the computer", "a win for the computer", "won by you". */
function nameAfter(words: string[], at: number): string | undefined {
  const following = words.slice(at + 1, at + REACH);
  if (words[at] === "winner" || words[at] === "loser") {
    return following.find((word) => !LEADS_TO_A_NAME.test(word));
  }
  const label = /^[:-] (?:the )?(\S+)(?: [.!]|$)/.exec(following.join(" "));
  if (label && meaningOf(words[at]) === "win") return label[1];
  const lead = words[at] === "lost" ? /^by (?:the )?(\S+)/ : /^(?:for|by|goes to) (?:the )?(\S+)/;
  return lead.exec(following.join(" "))?.[1];
}

function subjectAfter(words: string[], at: number): Side | undefined {
  const name = nameAfter(words, at) ?? "";
  return meaningOf(name) === "tie" && /^(winner|loser)$/.test(words[at]) ? "nobody" : sideNamed(name);
}

/** Whether the one who wins or loses goes by a name that does not tell which side it is. */
function couldBeEitherSide(words: string[], at: number, subject: Side | undefined, pieces: Pieces): boolean {
  const isUnknown = (word = ""): boolean =>
    /^\p{L}/u.test(word) && !(sideNamed(word) ?? ownerOf(word, pieces) ?? meaningOf(word)) && !NO_NAMES.has(word);
  const near = words.slice(Math.max(0, at - REACH), at + REACH);
  if (near.includes("playerone") || near.includes("playertwo")) return true;
  if (subject === undefined && isUnknown(nameAfter(words, at))) return true;

  const word = words[at];
  const before = words.slice(Math.max(0, at - REACH), at);
  const name = before.findLast((each) => !LINKS.has(each) && !/^(\d+|\.\.\.)$/.test(each));
  if (word === "wins" || word === "loses") return isUnknown(name) || (subject === undefined && !hasCount(words, at));
  const hasSubject = word === "won" || word === "lost" || words[at - 1] === "the";
  return hasSubject && isUnknown(name) && (subject === undefined || before.at(-2) === "your");
}
