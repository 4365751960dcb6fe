// Arrow keys move the focus between controls by where they are on screen.

import type { Attachment } from 'svelte/attachments';

const CONTROLS = 'button:enabled:not([data-pointer-only]), input:enabled';

/** One may open inside another. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function controlsOnScreen(): HTMLElement[] {
  const scope = topDialog() ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetWidth > 0,
  );
}

export function focusFirstControl(): void {
  controlsOnScreen()[0]?.focus();
}

/** In the order of the page, and round its ends. */
export function focusNextControl(step: number): void {
  const controls = controlsOnScreen().filter((control) => control.tabIndex >= 0);
  const from = controls.indexOf(document.activeElement as HTMLElement);
  controls.at((Math.max(from, Math.min(-step, 0)) + step) % controls.length)?.focus();
}

/** For when the control that had the focus is about to go. */
export function focusChosenControl(): void {
  controlsOnScreen().find(isChosen)?.focus();
}

export function navigate(event: KeyboardEvent): void {
  // A held Enter would run through one screen after another.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  const sideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
  const from = document.activeElement;
  if (!step || event.isComposing || (sideways && from instanceof HTMLInputElement)) return;
  const controls = controlsOnScreen();
  // With nowhere to go, the arrows are left to scroll a page of text.
  if (controls.length === 1 && controls[0] === from) return;
  event.preventDefault();
  if (from instanceof HTMLElement && controls.includes(from)) {
    // A tab is chosen by its focus, so the only way to another is along its own group.
    const reachable = controls.filter((control) => !isTab(control) || isChosen(control));
    const next = sideways
      ? (nextTab(from, step) ?? beside(from, reachable, step))
      : inNextRow(from, reachable, step);
    next?.focus();
  } else {
    focusFirstControl();
  }
}

const isTab = (control: HTMLElement): boolean => control.matches('.tabs > button');

function nextTab(from: HTMLElement, step: number): HTMLElement | null {
  if (!isTab(from)) return null;
  return (step < 0 ? from.previousElementSibling : from.nextElementSibling) as HTMLElement | null;
}

function centre(control: HTMLElement): { x: number; y: number } {
  const box = control.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function shareRow(a: HTMLElement, b: HTMLElement): boolean {
  return Math.abs(centre(a).y - centre(b).y) < Math.max(a.offsetHeight, b.offsetHeight) / 2;
}

function least(
  controls: HTMLElement[],
  measure: (control: HTMLElement) => number,
): HTMLElement | undefined {
  return [...controls].sort((a, b) => measure(a) - measure(b))[0];
}

const isChosen = (control: HTMLElement): boolean =>
  control.matches('[aria-pressed="true"], [aria-current="true"]');

/** The next control in the row, or else the nearest one in the pane on that side. */
function beside(from: HTMLElement, controls: HTMLElement[], step: number): HTMLElement | undefined {
  const ahead = (control: HTMLElement): number => (centre(control).x - centre(from).x) * step;
  const pane = from.closest('[data-pane]');
  // A row of tabs over the panes is not beside them.
  const onThatSide = controls.filter(
    (control) => ahead(control) > 1 && (!pane || control.closest('[data-pane]')),
  );
  const inOtherPane = onThatSide.filter((control) => control.closest('[data-pane]') !== pane);
  const inRow = onThatSide.filter((other) => shareRow(other, from) && !inOtherPane.includes(other));
  return (
    least(inRow, ahead) ??
    inOtherPane.find(isChosen) ??
    least(inOtherPane, (control) => Math.abs(centre(control).y - centre(from).y))
  );
}

/** Stays in its pane while it can, and wraps round at the ends. Within the row, it prefers a slider or the chosen option, then the same column. */
function inNextRow(
  from: HTMLElement,
  controls: HTMLElement[],
  step: number,
): HTMLElement | undefined {
  const ahead = (control: HTMLElement): number => (centre(control).y - centre(from).y) * step;
  const pane = from.closest('[data-pane]');
  const inOtherRows = controls.filter((control) => !shareRow(control, from));
  const inPane = inOtherRows.filter((control) => pane?.contains(control) && ahead(control) > 0);
  const others = inPane.length > 0 ? inPane : inOtherRows;
  const further = others.filter((control) => ahead(control) > 0);
  const first = least(further.length > 0 ? further : others, ahead);
  const row = others.filter((control) => first && shareRow(control, first));
  const left = (control: HTMLElement): number => control.getBoundingClientRect().left;
  return (
    row.find((control) => isChosen(control) || control.matches('[type="range"]')) ??
    row.find((control) => Math.abs(left(control) - left(from)) < 1) ??
    row[0]
  );
}

/** Gives an element the focus when it appears, if `wanted`. */
export function focusIf(wanted: boolean): Attachment<HTMLElement> {
  return (element) => {
    if (wanted) element.focus();
  };
}
