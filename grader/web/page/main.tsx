// Starts the page: first the engine, which takes longest, and then what the student sees.
import { startTransition } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { ELEMENT_IDS, type PageData } from "./page-data.js";
import { startEngine } from "./start-engine.js";
import { Work } from "./work/work.js";

const started = startEngine();
const data: PageData = JSON.parse(document.getElementById(ELEMENT_IDS.data)!.textContent);
const works = data.assignments.map(({ assignment }) => new Work(assignment, data.madeAt, () => localStorage));

addEventListener("storage", () => works.forEach((work) => work.refresh()));
addEventListener("beforeunload", (event) => {
  if (works.some((work) => work.isAtRisk)) event.preventDefault();
});

const root = createRoot(document.getElementById(ELEMENT_IDS.root)!);
// A transition renders in slices, and the workers can start only between them.
void started.then((tools) => startTransition(() => root.render(<App page={{ data, works, ...tools }} />)));
