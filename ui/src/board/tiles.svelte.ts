// The picture of one cell, rendered once for each size.

import { app } from '../state.svelte';
import { atLevel, type Letter, PALETTES } from './colours';
import { SKINS } from './skins';

/** `falling` is the brightest, so the piece in play stands out from the `locked` stack. */
export type Look =
  'falling' | 'locked' | 'spent' | 'ghost' | 'hint' | 'outline' | 'culprit' | 'mark';

interface Outline {
  fill: string;
  line: string;
  /** The line's width, as a share of the cell's. */
  share: number;
}

/** Each shape's pattern, as a path in a square of side 10. Garbage is the one with none. */
const PATTERNS: Record<Letter, string> = {
  I: 'M2.5 5h5',
  O: 'M3 3h4v4H3z',
  T: 'M2.5 5h5M5 2.5v5',
  S: 'M3 7l4-4',
  Z: 'M3 3l4 4M3 7l4-4',
  J: 'M3.5 2.5v5M6.5 2.5v5',
  L: 'M4.6 4.6h.8v.8h-.8z',
  G: '',
};

/** Apart from the settings as a whole, so that no other change draws the boards again. */
const palette = $derived(app.settings.look.palette);
const patterns = $derived(app.settings.look.patterns);
const skin = $derived(app.settings.skin ?? 'soft');

/** Has the effect that calls it run again when the tiles change their look. */
export function followTiles(): void {
  void [palette, patterns, skin];
}

/** `level` is Classic's, where the colours change with it. */
export function colourOf(letter: Letter, level?: number): string {
  return (level === undefined ? PALETTES[palette] : atLevel(palette, level))[letter];
}

/** Enough for every tile of a few boards. Resizing the window would fill it without end. */
const CACHE_SIZE = 128;
const cache = new Map<string, HTMLCanvasElement>();

export function tile(letter: Letter, look: Look, size: number, level?: number): HTMLCanvasElement {
  const colour = colourOf(look === 'spent' ? 'G' : letter, level);
  const key = `${letter} ${look} ${size} ${colour} ${patterns} ${skin}`;
  let canvas = cache.get(key);
  if (!canvas) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    canvas = render(letter, colour, look, size);
    cache.set(key, canvas);
  }
  return canvas;
}

/** An attachment. A canvas's pixels would otherwise last until the next collection, which can be long. */
export function freedAtEnd(canvas: HTMLCanvasElement): () => void {
  return () => {
    canvas.width = 0;
  };
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function render(letter: Letter, colour: string, look: Look, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = penOf(canvas);
  if (look === 'mark') {
    drawRing(pen, size);
    return canvas;
  }
  const gap = size < 6 ? 0 : Math.max(1, Math.round(size / 22));
  const outlines: Partial<Record<Look, Outline>> = {
    ghost: { fill: `${colour}1c`, line: colour, share: 1 / 14 },
    hint: { fill: `${colour}70`, line: '#ffffff', share: 1 / 11 },
    outline: { fill: `${colour}38`, line: `${colour}38`, share: 0 },
    culprit: { fill: `${PALETTES.standard.Z}b0`, line: '#ffffff', share: 1 / 14 },
  };
  const outline = outlines[look];
  const stroke = outline ? Math.max(1, Math.round(size * outline.share)) : 0;
  roundedSquare(
    pen,
    gap + stroke / 2,
    size - gap - stroke,
    SKINS[skin].radius * (size - gap - stroke),
  );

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
  pen.save();
  pen.clip();
  SKINS[skin].shade(pen, size, look === 'falling');
  pen.restore();
  // Pale pieces need an edge on a light page. In the well it does not show.
  pen.strokeStyle = '#00000070';
  pen.stroke();
  if (patterns) {
    pen.translate(gap / 2, gap / 2);
    pen.scale(size / 10, size / 10);
    Object.assign(pen, {
      strokeStyle: '#000000b8',
      lineWidth: 1.1,
      lineCap: 'round',
      lineJoin: 'round',
    });
    pen.stroke(new Path2D(PATTERNS[letter]));
  }
  return canvas;
}

/** White with a dark edge, so that it shows on an empty cell, an outline or a piece of any colour. */
function drawRing(pen: CanvasRenderingContext2D, size: number): void {
  pen.arc(size / 2, size / 2, size / 4.5, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: '#000000c0', lineWidth: size / 5 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: size / 10 });
  pen.stroke();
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
