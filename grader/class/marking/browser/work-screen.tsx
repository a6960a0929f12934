// One submission to mark: who it is, its score, and the way to the others.
import type { ReactNode } from "react";
import { roundScore } from "../../../model/scoring/rounding.js";
import { sum } from "../../../util/lists/sum.js";
import { nextUnmarked, pileOf, type Row } from "../overview.js";
import type { Connection } from "./connection.js";
import { useMarking } from "./marking-context.js";
import { StatusTag } from "./status-tag.js";
import { useKeys } from "./use-keys.js";
import { useWork } from "./use-work.js";
import { WorkPanes } from "./work-panes.js";

const NOTICES: Partial<Record<Row["status"], string>> = {
  changed:
    "The work has changed since it was marked. Those marks still count. Look them over, and finish to confirm them.",
  disputed:
    "Two markers marked this without seeing each other's marks. Remove what should not count, and finish to settle it.",
};

interface Props {
  connection: Connection;
  row: Row;
  onSkip(): void;
}

export function WorkScreen({ connection, row, onSkip }: Props): ReactNode {
  const { overview, me, act, say, go } = useMarking();
  const { key, label, ids, section, status, marker, hand } = row;
  const pile = pileOf(overview, me);
  const around = pile.includes(row) ? pile : overview.rows;
  const [previous, next] = [-1, 1].map((step): Row | undefined => around[around.indexOf(row) + step]);
  const unmarked = nextUnmarked(overview, me, key);
  const work = useWork(connection, [key, unmarked?.key, next?.key, previous?.key], overview.submissions);

  const open = (other: Row | undefined): void =>
    other ? go({ screen: "work", key: other.key }) : say("There are no more that way.");
  const finish = (): void => {
    // The code is still loading, so the marker has not seen it.
    if (work === undefined) return;
    if (status !== "finished")
      act({ do: "finish", student: key, version: work.version, after: hand.finishes.map(({ id }) => id) });
    say(`Finished ${label}.${unmarked ? "" : " That was your last one."}`);
    go(unmarked ? { screen: "work", key: unmarked.key } : { screen: "progress", key });
  };
  useKeys({
    Enter: finish,
    ArrowLeft: () => open(previous),
    ArrowRight: () => open(next),
  });

  const untouched = overview.settings.criteria.filter(({ id, countsUp }) => !countsUp && !row.scores.has(id));
  const toCome = row.isOverridden ? 0 : sum(untouched.map(({ points }) => points));
  const details = [ids !== label && ids, section && `Section ${section}`, marker && `Marker: ${marker}`];
  return (
    <main className="work">
      <div className="work-head">
        <h1>
          <bdi>{label}</bdi>
        </h1>
        <StatusTag status={status} />
        <span className="quiet details">{details.filter(Boolean).join(" · ")}</span>
        <span className="score">
          {toCome > 0 && <small>when finished </small>}
          {(row.isEstimate || toCome > 0) && <span title="An estimate: a late penalty may change it">≈ </span>}
          <b>{roundScore(row.score + toCome)}</b> / {row.maxScore}
        </span>
        <div className="buttons" onMouseDown={(event) => event.preventDefault()}>
          <button className="button" aria-label="Previous submission" onClick={() => open(previous)}>
            ←
          </button>
          <button className="button" aria-label="Next submission" onClick={() => open(next)}>
            →
          </button>
          <button className="button" onClick={onSkip}>
            Skip <kbd>n</kbd>
          </button>
          <button className="button primary" onClick={finish}>
            Finish <kbd>Enter</kbd>
          </button>
        </div>
      </div>
      {NOTICES[status] && <p className="notice">{NOTICES[status]}</p>}
      {work ? (
        <WorkPanes key={`${key} ${work.version}`} connection={connection} row={row} work={work} />
      ) : (
        <p className="loading quiet">Loading…</p>
      )}
    </main>
  );
}
