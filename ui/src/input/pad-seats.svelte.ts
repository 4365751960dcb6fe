// Which pad plays which board, in a match of two people. The keyboard always plays both.

import type { SeatId } from '../bindings';

export const SEATS: [SeatId, SeatId] = [0, 1];

export class PadSeats {
  /** By seat. */
  #pads: (number | undefined)[] = $state([undefined, undefined]);
  /** By seat, the pad that it had until that was unplugged. */
  #unplugged: (number | undefined)[] = $state([]);
  /** Whether the page for setting up a match is on show, where a pad can join before it. */
  isInviting = false;

  /** A seat whose pad was unplugged. The next pad to join gets it, since its number may be new. */
  get vacated(): SeatId | undefined {
    return SEATS.find((seat) => this.#unplugged[seat] !== undefined);
  }

  seatOf(pad: number): SeatId | undefined {
    return SEATS.find((seat) => this.#pads[seat] === pad);
  }

  hasPad(seat: SeatId): boolean {
    return this.#pads[seat] !== undefined;
  }

  get hasAnyPad(): boolean {
    return SEATS.some((seat) => this.hasPad(seat));
  }

  /** Returns whether the pad had no seat, and has one now. */
  join(pad: number): boolean {
    const own = SEATS.find((seat) => this.#unplugged[seat] === pad);
    const seat = own ?? this.vacated ?? SEATS.find((seat) => !this.hasPad(seat));
    if (seat === undefined || this.seatOf(pad) !== undefined) return false;
    this.#pads[seat] = pad;
    this.#unplugged[seat] = undefined;
    return true;
  }

  leave(pad: number): void {
    const seat = this.seatOf(pad);
    if (seat === undefined) return;
    this.#pads[seat] = undefined;
    this.#unplugged[seat] = pad;
  }

  swap(): void {
    this.#pads.reverse();
    this.#unplugged = [];
  }
}

export const padSeats = new PadSeats();
