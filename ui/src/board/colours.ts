// The colours of boards. The well is dark in every theme, so the pieces need one set for each palette.

import type { Palette, Shape, Theme } from '../bindings';

/** A cell's letter: a shape, or G for garbage. */
export type Letter = Shape | 'G';

export const PALETTES: Record<Palette, Record<Letter, string>> = {
  standard: {
    I: '#35c9e8',
    O: '#f2c94c',
    T: '#b877f2',
    S: '#5fd068',
    Z: '#f2555a',
    J: '#4f83f5',
    L: '#f79640',
    G: '#5c6370',
  },
  // In these two, the mirror pairs S and Z, and J and L, differ in lightness as well as in hue.
  red_green: {
    I: '#8fdcff',
    O: '#fff06a',
    T: '#d58ad0',
    S: '#e9f5ee',
    Z: '#e0661f',
    J: '#4d7ff2',
    L: '#f2ae2e',
    G: '#5c6370',
  },
  blue_yellow: {
    I: '#45e0e6',
    O: '#f7f7f2',
    T: '#b882d9',
    S: '#a5e6c8',
    Z: '#f7454f',
    J: '#2596ab',
    L: '#ffa8b0',
    G: '#5c6370',
  },
};

/** Classic's levels, over and over: for T, O and I; for J and S; and for L and Z. Mirror pairs differ in lightness. */
const LEVELS: [string, string, string][] = [
  ['#f4ead8', '#ffb454', '#d9613a'],
  ['#e2f6f2', '#62e0c8', '#2f8fb8'],
  ['#fbe6f1', '#ffa6d0', '#a869e0'],
  ['#f0f7dc', '#bfe35a', '#35995c'],
  ['#e6ecff', '#9cc4ff', '#e0568c'],
  ['#fff3d6', '#ffd84d', '#6f7ff0'],
  ['#ffe9e2', '#ffb199', '#249a94'],
  ['#ece6fb', '#cdb8ff', '#d16a1f'],
  ['#e4f8e6', '#86e89a', '#c95cc0'],
  ['#eceff3', '#8fe3f7', '#e8534f'],
];

/** The pieces at a level of Classic. A colour-blind palette keeps its own. */
export function atLevel(palette: Palette, level: number): Record<Letter, string> {
  if (palette !== 'standard') return PALETTES[palette];
  const [pale, light, deep] = LEVELS[level % LEVELS.length] as [string, string, string];
  return { ...PALETTES.standard, T: pale, O: pale, I: pale, J: light, S: light, L: deep, Z: deep };
}

/** The walls of the well at a level of Classic, in every palette. */
export function wallAt(level: number): string {
  return atLevel('standard', level).Z;
}

export const SPARKS = { spin: '#d3a6ff', quad: '#7fe3f7', streak: '#ffa866', gold: '#ffe07a' };

export interface WellColours {
  /** Behind the rows above the field. */
  sky: string;
  well: string;
  /** The well when the stack is near the top. */
  danger: string;
  grid: string;
  wall: string;
}

export const WELLS: Record<Theme, WellColours> = {
  dark: { sky: '#101216', well: '#0a0b0e', danger: '#22090c', grid: '#ffffff0f', wall: '#3a404d' },
  light: { sky: '#1b1f27', well: '#0f1116', danger: '#22090c', grid: '#ffffff12', wall: '#0f1116' },
  contrast: {
    sky: '#000000',
    well: '#000000',
    danger: '#2a0004',
    grid: '#ffffff38',
    wall: '#ffffff',
  },
};
