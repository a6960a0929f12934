import fs from "node:fs";
import path from "node:path";
import type { FileTree } from "../util/files/file-tree.js";
import { packageRoot } from "../util/package-root.js";

/** An entry of npm's lockfile. */
interface LockedPackage {
  version: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  resolved?: string;
  peer?: boolean;
}

/** By the path that npm installs each at. */
type LockedPackages = Record<string, LockedPackage>;

export interface Dependencies {
  /** The exact version of each package that the edition uses itself. */
  versions: Record<string, string>;
  /** Those and everything that they need, for the workspace's lockfile. */
  packages: LockedPackages;
}

/** What students and their editors use, whether or not the edition's code names it. */
const STUDENTS_TOOLS = ["@types/jest", "@types/node", "@types/react", "eslint", "ink", "jest", "react", "typescript"];

/** The packages that this code needs, at the versions that rollcall was tested with. */
export function dependenciesOf(code: FileTree): Dependencies {
  const locked = ownLockedPackages();
  const scripts = [...code].filter(([file]) => /\.c?js$/.test(file)).map(([, bytes]) => Buffer.from(bytes).toString());
  // Any mention counts, since some packages are found with `require.resolve` rather than imported.
  const isUsed = (name: string): boolean =>
    STUDENTS_TOOLS.includes(name) || scripts.some((text) => text.includes(`"${name}"`) || text.includes(`"${name}/`));
  const names = Object.keys(locked[""].dependencies ?? {}).filter(isUsed);
  return {
    versions: Object.fromEntries(names.map((name) => [name, locked[`node_modules/${name}`].version])),
    packages: neededBy(names, locked),
  };
}

function ownLockedPackages(): LockedPackages {
  // npm leaves package-lock.json out of a published package, so the build keeps a copy.
  const copies = ["package-lock.json", "dist/locked-dependencies.json"].map((file) => path.join(packageRoot, file));
  return JSON.parse(fs.readFileSync(copies.find((file) => fs.existsSync(file)) ?? copies[1], "utf8")).packages;
}

function neededBy(names: string[], locked: LockedPackages): LockedPackages {
  const places = new Set(names.map((name) => `node_modules/${name}`));
  for (const place of places) {
    const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta = {} } = locked[place];
    const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta[name]?.optional);
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
      const found = placeOf(name, place, locked);
      if (found !== undefined) places.add(found);
    }
  }
  // Without `resolved`, each student's npm uses the registry that it is set up for.
  const withoutAddress = ({ resolved, peer, ...entry }: LockedPackage): LockedPackage => entry;
  return Object.fromEntries([...places].sort().map((place) => [place, withoutAddress(locked[place])]));
}

/** Looks upward through the node_modules folders, as Node does. */
function placeOf(name: string, from: string, locked: LockedPackages): string | undefined {
  const place = path.posix.join(from, "node_modules", name);
  if (place in locked) return place;
  if (from === "") return undefined;
  return placeOf(name, from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))), locked);
}
