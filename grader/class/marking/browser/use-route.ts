// Where the marker is. It is in the address, so that Back and reloading keep the place.
import { useEffect, useState } from "react";

export interface Route {
  screen?: "work" | "students" | "progress";
  /** The submission that is open, or was last. */
  key?: string;
  /** Which submissions the list shows. */
  show?: string;
}

export function useRoute(): [Route, (route: Route, how?: "pushState" | "replaceState") => void] {
  const inAddress = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const [route, setRoute] = useState(inAddress);
  useEffect(() => {
    const follow = (): void => setRoute(inAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return [
    route,
    (next, how = "pushState") => {
      history[how](null, "", addressOf(next));
      setRoute(next);
    },
  ];
}

export function addressOf(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value !== undefined))}`;
}
