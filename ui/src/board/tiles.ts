// The picture of one cell, rendered once for each size.

import type { Shape } from '../bindings';

/** A cell's letter: a shape, or G for garbage. */
export type Letter = Shape | 'G';

/** `falling` is the brightest, so the piece in play stands out from the `locked` stack. */
export type Look = 'falling' | 'locked' | 'ghost' | 'hint' | 'culprit';

interface Outline {
  fill: string;
  line: string;
  /** The line's width, as a share of the cell's. */
  share: number;
}

const COLOURS: Record<Letter, string> = {
  I: '#35c9e8',
  O: '#f2c94c',
  T: '#b877f2',
  S: '#5fd068',
  Z: '#f2555a',
  J: '#4f83f5',
  L: '#f79640',
  G: '#5c6370',
};

/** Enough for every tile of a few boards. Resizing the window would fill it without end. */
const CACHE_SIZE = 128;
const cache = new Map<string, HTMLCanvasElement>();

export function tile(letter: Letter, look: Look, size: number): HTMLCanvasElement {
  const key = `${letter} ${look} ${size}`;
  let canvas = cache.get(key);
  if (!canvas) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    canvas = render(COLOURS[letter], look, size);
    cache.set(key, canvas);
  }
  return canvas;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function render(colour: string, look: Look, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = penOf(canvas);
  const gap = size < 6 ? 0 : Math.max(1, Math.round(size / 22));
  const outlines: Partial<Record<Look, Outline>> = {
    ghost: { fill: `${colour}1c`, line: colour, share: 1 / 14 },
    hint: { fill: `${colour}70`, line: '#ffffff', share: 1 / 11 },
    culprit: { fill: `${COLOURS.Z}b0`, line: '#ffffff', share: 1 / 14 },
  };
  const outline = outlines[look];
  const stroke = outline ? Math.max(1, Math.round(size * outline.share)) : 0;
  roundedSquare(pen, gap + stroke / 2, size - gap - stroke, size / 8);

  if (outline) {
    pen.fillStyle = outline.fill;
    pen.fill();
    pen.strokeStyle = outline.line;
    pen.lineWidth = stroke;
    pen.stroke();
    return canvas;
  }
  pen.fillStyle = colour;
  pen.fill();
  const light = pen.createLinearGradient(0, 0, 0, size);
  light.addColorStop(0, look === 'falling' ? '#ffffff70' : '#ffffff40');
  light.addColorStop(0.16, look === 'falling' ? '#ffffff24' : '#00000008');
  light.addColorStop(1, look === 'falling' ? '#00000010' : '#00000040');
  pen.fillStyle = light;
  pen.fill();
  return canvas;
}

/** `roundRect` is missing from the web views of macOS 12 and older. */
function roundedSquare(pen: CanvasPath, start: number, side: number, radius: number): void {
  const end = start + side;
  pen.moveTo(start + radius, start);
  pen.arcTo(end, start, end, end, radius);
  pen.arcTo(end, end, start, end, radius);
  pen.arcTo(start, end, start, start, radius);
  pen.arcTo(start, start, end, start, radius);
  pen.closePath();
}
