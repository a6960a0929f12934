/** Moves the focus to a part of the player, unless it is at work outside: a view may appear while its code is typed. */
export function takeFocus(element: HTMLElement | null): void {
  const holder = document.activeElement;
  if (holder?.contains(element) || element?.closest(".player")?.contains(holder)) element?.focus();
}
