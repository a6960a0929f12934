/** Moves the focus to a part of the player, unless the student is typing elsewhere, as in the editor. */
export function takeFocus(element: HTMLElement | null): void {
  const holder = document.activeElement;
  if (holder?.contains(element) || element?.closest(".player")?.contains(holder)) element?.focus();
}
