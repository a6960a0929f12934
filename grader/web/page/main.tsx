// Starts the page: first the engine, which takes longest, and then what the student sees.
import { createRoot } from "react-dom/client";
import { createEngine } from "../host/create-engine.js";
import { App } from "./app.js";
import { ELEMENT_IDS, type PageData } from "./page-data.js";
import { Work } from "./work/work.js";

const element = (id: string): HTMLElement => document.getElementById(id)!;

function bytesIn(id: string): Uint8Array {
  const binary = atob(element(id).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

const playerBundle = bytesIn(ELEMENT_IDS.player);
const engine = createEngine([bytesIn(ELEMENT_IDS.engine), playerBundle]);
const data: PageData = JSON.parse(element(ELEMENT_IDS.data).textContent);
const works = data.assignments.map(({ assignment }) => new Work(assignment, data.madeAt, () => localStorage));

addEventListener("storage", () => works.forEach((work) => work.refresh()));
addEventListener("beforeunload", (event) => {
  if (works.some((work) => work.isAtRisk)) event.preventDefault();
});

createRoot(element(ELEMENT_IDS.root)).render(<App page={{ data, engine, playerBundle, works }} />);
