// The panels beside the code, in the order of their tabs. Each takes what it needs from `useDesk`. All stay mounted,
// so that a game goes on and the spec keeps its place. A panel asks the engine only while it is open.
import type { ComponentType } from "react";
import type { Desk } from "../desk.js";
import { ChecksPanel } from "./checks-panel.js";
import { HelpPanel } from "./help-panel.js";
import { ReplayPanel } from "./replay-panel.js";
import { RunPanel } from "./run-panel.js";
import { SpecPanel } from "./spec-panel.js";
import { StepsPanel } from "./steps-panel.js";
import { TestsPanel } from "./tests-panel.js";
import { VersionsPanel } from "./versions-panel.js";

interface PanelEntry {
  id: string;
  label: string;
  Panel: ComponentType;
  /** Without it, the tab is always there. */
  isOffered?(desk: Desk): boolean;
}

export const PANELS: PanelEntry[] = [
  { id: "spec", label: "Spec", Panel: SpecPanel },
  { id: "checks", label: "Checks", Panel: ChecksPanel },
  { id: "run", label: "Program", Panel: RunPanel },
  { id: "replay", label: "Replay", Panel: ReplayPanel, isOffered: ({ replayed }) => replayed !== undefined },
  { id: "steps", label: "Steps", Panel: StepsPanel },
  { id: "tests", label: "My tests", Panel: TestsPanel },
  { id: "versions", label: "Versions", Panel: VersionsPanel },
  { id: "help", label: "Help", Panel: HelpPanel },
];
