/** Scrolls to an element and moves the focus there, as following a link to it would. */
export function jumpTo(element: HTMLElement | null): void {
  if (element === null) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}
