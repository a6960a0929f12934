// Takes in work from outside: the zip that Hand in or `submit` made, any other zip of the files, or the files themselves.
import { unzipSync } from "fflate";
import { parseManifest, SUBMIT_MANIFEST } from "../../../class/downloads/submit-manifest.js";
import { isProvided } from "../../../model/assignment/program-kind.js";
import { isWorthReading, MAX_FILE_BYTES } from "../../../model/file-kinds.js";
import { GIVEN_FILES } from "../../../student/given-files.js";
import { UserError } from "../../../util/user-error.js";
import type { Page } from "../desk.js";
import type { Work } from "./work.js";

const MOST_MEGABYTES = 20;
const MOST_FILES = 60;

type Entry = [path: string, bytes: Uint8Array];

/** Returns the work that they went into: that of the assignment which they are for, or else `current`. */
export async function openFiles(
  chosen: File[],
  { works, engine }: Pick<Page, "works" | "engine">,
  current: Work,
): Promise<Work> {
  const names = chosen.map(({ name }) => name).join(", ");
  const entries = (await Promise.all(chosen.map(entriesOf))).flat();
  const manifestBytes = entries.find(([path]) => isManifest(path))?.[1];
  const manifest = manifestBytes && parseManifest(new TextDecoder().decode(manifestBytes));

  const requiredIn = ({ assignment }: Work): string | undefined =>
    entries
      .map(([path]) => path)
      .filter((path) => assignment.files.some(({ name }) => `/${path}`.endsWith(`/${name}`)))
      .sort((a, b) => a.length - b.length)[0];
  const work = manifest?.assignment
    ? works.find(({ assignment }) => assignment.id === manifest.assignment)
    : ([current, ...works].find(requiredIn) ?? current);
  if (!work) throw new UserError(`${names} is work on ${manifest?.assignment}. Open it in the handout that has that.`);

  // A zip that someone made by hand has the files in a folder, and often other folders beside it.
  const folder = requiredIn(work)?.replace(/[^/]*$/, "") ?? "";
  const own = entries
    .filter(([path]) => path.startsWith(folder) && !isManifest(path))
    .map(([path, bytes]): Entry => [path.slice(folder.length), bytes])
    .filter(([path]) => !GIVEN_FILES.includes(path) && !isProvided(work.assignment, path));
  if (own.length === 0)
    throw new UserError(`${names} holds no code. Choose the zip that you handed in, or your files.`);
  if (own.length > MOST_FILES) throw new UserError(`${names} holds over ${MOST_FILES} files. Choose one assignment's.`);
  const tooLarge = own.find(([, bytes]) => bytes.length > MAX_FILE_BYTES);
  if (tooLarge) throw new UserError(`${tooLarge[0]} is over ${MAX_FILE_BYTES / 1024} KB, the limit for a file.`);

  // The engine decodes them, so that the page needs no second copy of the tables that tell encodings apart.
  const texts = await engine.run(
    "decode",
    own.map(([, bytes]) => bytes),
  );
  const opened = Object.fromEntries(own.map(([path], index) => [path, texts[index]]));
  const notice = `Opened ${Object.keys(opened).join(", ")}. What you had before is under Versions.`;
  work.replace((files) => (manifest ? opened : { ...files, ...opened }), `Before you opened ${names}`, notice);
  if (manifest) work.setAuthors(manifest.authors);
  return work;
}

async function entriesOf(file: File): Promise<Entry[]> {
  const limit = MOST_MEGABYTES * 2 ** 20;
  const tooLarge = new UserError(`${file.name} holds over ${MOST_MEGABYTES} MB. Choose the zip that you handed in.`);
  if (file.size > limit) throw tooLarge;
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return isWanted(file.name) ? [[file.name, bytes]] : [];
  let total = 0;
  let entries: Entry[];
  try {
    entries = Object.entries(
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => isWanted(withSlashes(name)) && (total += originalSize) <= limit,
      }),
    );
  } catch {
    throw new UserError(`${file.name} is not a zip, or its download was cut short. Download it again.`);
  }
  if (total > limit) throw tooLarge;
  return entries.map(([name, contents]) => [withSlashes(name), contents]);
}

/** The page makes a zip of these names again, so none may lead out of its folder. */
function isWanted(path: string): boolean {
  return path.split("/").every((name) => /^[^.]/.test(name)) && (isManifest(path) || isWorthReading(path));
}

function isManifest(path: string): boolean {
  return `/${path}`.endsWith(`/${SUBMIT_MANIFEST}`);
}

/** Windows PowerShell writes backslashes into the zips that it makes. */
function withSlashes(name: string): string {
  return name.replaceAll("\\", "/");
}
