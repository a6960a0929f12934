import {
  RockPaperScissors,
  isMatchOver,
  type Move,
  type Outcome,
} from "../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";

export interface Showing {
  player: Move;
  computer: Move;
  outcome: Outcome;
}

/** One match of the reference game, with a record of what both sides showed. */
export class Match {
  readonly showings: Showing[] = [];
  private readonly game = new RockPaperScissors();

  get isOver(): boolean {
    return isMatchOver(this.game.getWins(), this.game.getLosses());
  }

  /** Returns whether the move was played. */
  play(player: Move): boolean {
    if (this.isOver) return false;
    const outcome = this.game.play(player);
    this.showings.push({ player, computer: this.game.getComputerMove()!, outcome });
    return true;
  }
}

export function countOf(outcome: Outcome, showings: readonly Showing[]): number {
  return showings.filter((showing) => showing.outcome === outcome).length;
}

const VERBS: Record<Move, string> = { rock: "Rock blunts", paper: "Paper wraps", scissors: "Scissors cut" };

/** How the match stands, in a large word and a sentence. */
export function announcementOf({ showings, isOver }: Match): { headline: string; sentence: string } {
  const last = showings.at(-1);
  if (!last) return { headline: "Your move", sentence: "Best two out of three. A tie is played again." };
  const { player, computer, outcome } = last;
  if (outcome === "tie") return { headline: "Tie", sentence: `You both chose ${player}. Play that one again.` };
  const reason = outcome === "win" ? `${VERBS[player]} ${computer}.` : `${VERBS[computer]} ${player}.`;
  if (!isOver)
    return { headline: outcome === "win" ? "You win!" : "You lose", sentence: `${reason} You ${outcome} this game.` };
  const score = `${countOf("win", showings)} to ${countOf("lose", showings)}`;
  return {
    headline: outcome === "win" ? "Match won!" : "Match lost",
    sentence: `${reason} You ${outcome} the match, ${score}.`,
  };
}
