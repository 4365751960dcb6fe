// Aiming the pointer. These run in the page.

/** Where the first control with this name is. */
export function middleOf(name) {
  window.aimedAt = [...document.querySelectorAll('button, input')].find(
    (control) =>
      (control.getAttribute('aria-label') ?? control.innerText).trim().split('\n')[0] === name,
  );
  const box = window.aimedAt?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
}

/** Sets `clickOutcome` once the next click is over. The page sees none that misses its aim. */
export function awaitClick() {
  const control = window.aimedAt;
  const clicking = new AbortController();
  let isHit = true;
  window.clickOutcome = undefined;
  const watch = (event) => {
    // The buttons beside a board act on the press, which may take them away.
    const hasActed = event.type !== 'pointerdown' && control.matches('[data-pointer-only]');
    isHit &&= hasActed || control.contains(event.target);
    if (!isHit && !event.type.startsWith('pointer')) event.preventDefault();
    if (!isHit) event.stopImmediatePropagation();
    if (event.type !== 'pointerup') return;
    setTimeout(() => {
      clicking.abort();
      window.clickOutcome = isHit ? 'hit' : 'miss';
    });
  };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    addEventListener(type, watch, { capture: true, signal: clicking.signal });
}
