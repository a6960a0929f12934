// One assignment: the panels on the left, and on the right the code above the thing to fix next. A narrow window
// shows one or the other, and the code gets a tab among the panels.
import { useEffect, useState, useSyncExternalStore, type DragEvent, type ReactNode } from "react";
import type { Failure } from "../../student/failures.js";
import { DeskContext, type CodePlace, type Desk, type Page } from "./desk.js";
import { CodePane } from "./editor/code-pane.js";
import type { PageAssignment } from "./page-data.js";
import { PANELS } from "./panels/panels.js";
import { FaultBoundary } from "./parts/fault-boundary.js";
import { HandInDialog } from "./parts/hand-in-dialog.js";
import { NextStep } from "./parts/next-step.js";
import { Notices } from "./parts/notices.js";
import { tabPanelProps, Tabs } from "./parts/tabs.js";
import { TopBar } from "./parts/top-bar.js";
import { useReport } from "./use-report.js";
import type { Work } from "./work/work.js";

interface Props {
  page: Page;
  assigned: PageAssignment;
  work: Work;
  open: Desk["open"];
}

const CODE_TAB = { id: "code", label: "Code" };
const narrow = matchMedia("(max-width: 59.99rem)");

function onResize(listener: () => void): () => void {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

export function AssignmentDesk({ page, assigned, work, open }: Props): ReactNode {
  const state = useSyncExternalStore(work.subscribe, work.getState);
  const isNarrow = useSyncExternalStore(onResize, () => narrow.matches);
  const [panel, setPanel] = useState(PANELS[0].id);
  const [wantsCode, setWantsCode] = useState(false);
  const [place, setPlace] = useState<CodePlace>();
  const [runs, setRuns] = useState(0);
  const [replayed, setReplayed] = useState<Failure>();
  const [isHandingIn, setHandingIn] = useState(false);
  const tab = isNarrow && wantsCode ? CODE_TAB.id : panel;

  const showPanel = (id: string): void => {
    setWantsCode(id === CODE_TAB.id);
    if (id !== CODE_TAB.id) setPanel(id);
  };
  const run = (): void => {
    setRuns((count) => count + 1);
    showPanel("run");
  };
  const desk: Desk = {
    ...page,
    ...assigned,
    ...useReport(page.engine, assigned, state.files),
    ...{ work, state, panel, runs, replayed, showPanel, run, open },
    showCode(next) {
      setPlace({ ...next });
      setWantsCode(true);
    },
    replay(failure) {
      setReplayed({ ...failure });
      showPanel("replay");
    },
    handIn: () => setHandingIn(true),
  };

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
      // Ctrl-S would save a copy of the page, which has none of the work in it.
      event.preventDefault();
      event.stopPropagation();
      if (event.key === "Enter") run();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open([...event.dataTransfer.files]);
  };

  const panels = PANELS.filter(({ isOffered }) => isOffered?.(desk) ?? true);
  return (
    <DeskContext value={desk}>
      <title>{assigned.assignment.title}</title>
      <div className="desk" onDragOverCapture={onDrag} onDropCapture={onDrag}>
        <TopBar />
        <main className={isNarrow ? "narrow" : "wide"}>
          <Notices />
          <div className="panel-tabs">
            <Tabs
              name="panel"
              label="Panels"
              tabs={isNarrow ? [panels[0], CODE_TAB, ...panels.slice(1)] : panels}
              current={tab}
              onChoose={showPanel}
            />
          </div>
          {panels.map(({ id, Panel }) => (
            <section key={id} className="panel" inert={id !== tab} tabIndex={0} {...tabPanelProps("panel", id)}>
              <FaultBoundary>
                <Panel />
              </FaultBoundary>
            </section>
          ))}
          <section
            className="code-pane"
            inert={isNarrow && !wantsCode}
            {...(isNarrow ? tabPanelProps("panel", CODE_TAB.id) : { "aria-label": "Your code" })}
          >
            <FaultBoundary>
              <CodePane place={place} />
            </FaultBoundary>
          </section>
          {(!isNarrow || wantsCode) && <NextStep />}
        </main>
        {isHandingIn && <HandInDialog onClose={() => setHandingIn(false)} />}
      </div>
    </DeskContext>
  );
}
