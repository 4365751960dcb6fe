// What is wrong with the layout of the screen on show.

/**
 * Runs in the page. It takes each line of text, control, card and picture as a box, and names those
 * that leave their frame, cover each other, or have been squeezed to nothing.
 */
export function layoutFaults() {
  /** In CSS pixels, for rounding. */
  const SLACK = 1.5;
  const BOXES = 'button, input, progress, aside, .card, .board, [role="img"]';
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [];

  const nameOf = (element) =>
    (element.getAttribute('aria-label') || element.textContent.trim() || element.outerHTML)
      .replace(/\s+/g, ' ')
      .slice(0, 30);
  const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const leavesSideways = (box, frame) =>
    box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const leavesUpOrDown = (box, frame) =>
    box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  function linesOf(element) {
    // A font leaves room over and under its letters, which tight lines may share.
    const spare = 0.2 * Number.parseFloat(getComputedStyle(element).fontSize);
    return [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        const range = document.createRange();
        range.selectNode(node);
        return [...range.getClientRects()];
      })
      .map((line) => ({ ...edges(line), top: line.top + spare, bottom: line.bottom - spare }));
  }

  /** Checks a box against each frame from `inside` outwards, and gives the part that can be seen. */
  function framed(name, whole, inside) {
    let box = whole;
    for (let parent = inside; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      const scrolls = style.overflowY === 'auto';
      if (style.textOverflow === 'ellipsis') {
        if (leavesSideways(box, frame) && frame.width < 4 * rem) faults.push(`squeezed: ${name}`);
        box = common(box, frame);
      } else if (scrolls || parent.matches('button, .card, main, body')) {
        const isOutOfReach = scrolls
          ? box.top + parent.scrollTop < frame.top - SLACK
          : leavesUpOrDown(box, frame);
        if (isOutOfReach || leavesSideways(box, frame)) {
          faults.push(`out of its ${parent.localName}: ${name}`);
          return box;
        }
        if (scrolls && leavesUpOrDown(box, frame) && frame.height < 4 * rem)
          faults.push(`no room to scroll: ${nameOf(parent)}`);
        box = common(box, frame);
        if (!hasArea(box)) break;
      }
      if (parent.matches('dialog')) break;
    }
    return box;
  }

  // A dialog or the pause menu is meant to cover the screen under it.
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const parts = [...scope.querySelectorAll('*')]
    .filter((element) => element.getClientRects().length > 0)
    .filter((element) => !element.closest('.unseen, main[inert], [aria-hidden="true"]'))
    .flatMap((element) => {
      const name = nameOf(element);
      const seen = linesOf(element).map((line) => framed(name, line, element));
      if (element.matches(BOXES)) {
        const box = element.getBoundingClientRect();
        if (element.matches('.board') && box.height < 6 * rem) faults.push(`squeezed: ${name}`);
        seen.push(framed(name, edges(box), element.parentElement));
      }
      return seen.filter(hasArea).map((box) => ({ element, name, box }));
    });

  /** A count or a chip lies on its board, and the arrows of a menu line lie on that line. */
  const belongsOn = (over, under) =>
    under.contains(over) ||
    (under.matches('.board, .item > .main') && under.parentElement.contains(over));
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(0, index)) {
      const isMeant = belongsOn(a.element, b.element) || belongsOn(b.element, a.element);
      if (!isMeant && hasArea(common(a.box, b.box))) faults.push(`overlap: ${b.name} | ${a.name}`);
    }
  }
  return [...new Set(faults)];
}
