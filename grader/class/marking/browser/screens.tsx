// One marker's screens, with the bars and the keys that are the same on all of them.
import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import { counted } from "../../../util/text/counted.js";
import { dealWarnings } from "../deal.js";
import { nextUnmarked, type Overview } from "../overview.js";
import { undoHistoryOf } from "../undo-history.js";
import type { Connection, Snapshot } from "./connection.js";
import { describeAction, workOf } from "./describe-action.js";
import { MarkingContext, type Marking } from "./marking-context.js";
import { Help } from "./help.js";
import { ProgressScreen } from "./progress-screen.js";
import { StudentsScreen } from "./students-screen.js";
import { TopBar } from "./top-bar.js";
import { useKeyedItems } from "./use-keyed-items.js";
import { useKeys } from "./use-keys.js";
import { useRoute } from "./use-route.js";
import { WorkScreen } from "./work-screen.js";

interface Props {
  connection: Connection;
  snapshot: Snapshot;
  overview: Overview;
  me: string;
  onLeave(): void;
}

const SAID_FOR_MS = 8000;

export function Screens({ connection, snapshot, overview, me, onLeave }: Props): ReactNode {
  const [route, go] = useRoute();
  const [said, say] = useState("");
  const [showsHelp, setShowsHelp] = useState(false);
  const keyedItems = useKeyedItems(overview.items);
  const act: Marking["act"] = (change) => connection.send({ ...change, id: crypto.randomUUID(), by: me });
  const { rows, settings, submissions } = overview;
  const row = rows.find(({ key }) => key === route.key);

  const needsScreen = route.screen === undefined || (route.screen === "work" && row === undefined);
  useLayoutEffect(() => {
    if (!needsScreen) return;
    const first = nextUnmarked(overview, me);
    go(first ? { screen: "work", key: first.key } : { screen: "progress" }, "replaceState");
  });
  useEffect(() => {
    const place = route.screen === "work" ? row?.label : route.screen === "students" ? "Students" : "Progress";
    document.title = `${place} · Marking ${settings.title}`;
  });

  useEffect(() => {
    const timer = setTimeout(() => say(""), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [said]);

  const step = (way: "undo" | "redo"): void => {
    const action = undoHistoryOf(snapshot.actions, me)[way === "undo" ? "toUndo" : "toRedo"];
    if (action === undefined) return say(`There is nothing to ${way}.`);
    act({ do: way, action: action.id });
    say(`${way === "undo" ? "Undid" : "Redid"} ${describeAction(action, overview, snapshot.actions)}.`);
    const key = workOf(action, snapshot.actions);
    if (key !== undefined && (key !== route.key || route.screen !== "work")) go({ screen: "work", key });
  };
  const goToUnmarked = (): void => {
    const next = nextUnmarked(overview, me, route.screen === "work" ? route.key : undefined);
    if (next) go({ screen: "work", key: next.key });
    else say("No other submission of yours is left to mark.");
  };
  useKeys({
    z: () => step("undo"),
    Z: () => step("redo"),
    "Ctrl+z": () => step("undo"),
    "Ctrl+Z": () => step("redo"),
    "Ctrl+y": () => step("redo"),
    n: goToUnmarked,
    m: () => go({ screen: "work", key: route.key }),
    s: () => go({ screen: "students", key: route.key }),
    p: () => go({ screen: "progress", key: route.key }),
    "?": () => setShowsHelp(true),
  });

  const { failure, unsaved } = snapshot;
  const kept = unsaved > 0 ? ` This browser keeps your last ${counted(unsaved, "action")} until then.` : "";
  const problems = [...snapshot.problems, ...dealWarnings(submissions, settings.markers)];
  return (
    <MarkingContext value={{ overview, me, keyedItems, act, say, go }}>
      <TopBar route={route} onLeave={() => (go({}), onLeave())} />
      <div role="alert">
        {failure && <p className="problem">{failure + kept}</p>}
        {problems.map((problem) => (
          <p key={problem} className="notice">
            {problem}
          </p>
        ))}
      </div>
      {route.screen === "work" && row && <WorkScreen connection={connection} row={row} onSkip={goToUnmarked} />}
      {route.screen === "students" && (
        <StudentsScreen route={route} onShow={(show) => go({ ...route, show }, "replaceState")} />
      )}
      {route.screen === "progress" && <ProgressScreen />}
      <footer className="status-bar">
        <span role="status" className="said">
          {said}
        </span>
        <span className={failure ? "saving failed" : "saving"}>{savingText(snapshot)}</span>
        <button className="plain" onClick={() => step("undo")}>
          Undo <kbd>z</kbd>
        </button>
        <button className="plain" onClick={() => setShowsHelp(true)}>
          Keys <kbd>?</kbd>
        </button>
      </footer>
      {showsHelp && <Help onClose={() => setShowsHelp(false)} />}
    </MarkingContext>
  );
}

function savingText({ failure, unsaved, isScored }: Snapshot): string {
  if (unsaved > 0) return failure ? `${unsaved} not saved` : "Saving…";
  return isScored ? "Saved and scored" : "Saved";
}
