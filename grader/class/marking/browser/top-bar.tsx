// The assignment, the screens, and how far this marker has come.
import type { ReactNode } from "react";
import { Bar } from "../../../ui/bar.js";
import { isMarked, pileOf } from "../overview.js";
import { useMarking } from "./marking-context.js";
import { RouteLink } from "./route-link.js";
import type { Route } from "./use-route.js";

const SCREENS = [
  ["work", "Mark", "m"],
  ["students", "Students", "s"],
  ["progress", "Progress", "p"],
] as const;

export function TopBar({ route, onLeave }: { route: Route; onLeave(): void }): ReactNode {
  const { overview, me } = useMarking();
  const pile = pileOf(overview, me);
  const marked = pile.filter(isMarked).length;
  return (
    <header className="top-bar">
      <b className="title">{overview.settings.title}</b>
      <nav aria-label="Screens">
        {SCREENS.map(([screen, label, key]) => (
          <RouteLink key={screen} to={{ screen, key: route.key }} aria-current={route.screen === screen && "page"}>
            {label} <kbd>{key}</kbd>
          </RouteLink>
        ))}
      </nav>
      <span className="so-far">
        <Bar share={marked / pile.length} />
        {`${marked} of ${pile.length} marked`}
      </span>
      <button className="plain" onClick={onLeave} title="Mark as someone else">
        <span className="unseen">Change the marker from </span>
        <bdi>{me}</bdi>
      </button>
    </header>
  );
}
