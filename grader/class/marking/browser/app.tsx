// The marking page: first who is marking, and then their screens.
import { useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { overviewOf } from "../overview.js";
import type { Connection } from "./connection.js";
import { Screens } from "./screens.js";
import { SignIn } from "./sign-in.js";
import { PREFIX } from "./storage.js";

/** Each tab has its own marker, and keeps them when it is reloaded. */
const MARKER = `${PREFIX}marker`;

export function App({ connection }: { connection: Connection }): ReactNode {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { toMark, actions, isScored, failure } = snapshot;
  const overview = useMemo(() => toMark && overviewOf(toMark, actions, isScored), [toMark, actions, isScored]);
  const [me, setMe] = useState(sessionStorage.getItem(MARKER) ?? "");
  const become = (name: string): void => {
    sessionStorage.setItem(MARKER, name);
    setMe(name);
  };

  if (overview === undefined) return <main className="sign-in">{failure ?? "Loading…"}</main>;
  if (me === "") {
    const known = [...new Set([...overview.markers, ...actions.map(({ by }) => by)])];
    return <SignIn title={overview.settings.title} known={known} onChosen={become} />;
  }
  return <Screens {...{ connection, snapshot, overview, me }} onLeave={() => become("")} />;
}
