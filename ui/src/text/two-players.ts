// The words for a match of two people at one screen.

export const twoPlayers = {
  title: 'Two players',
  setup: (width: number, height: number) => `${width} × ${height} · Two players`,
  /** These two also stand in for a name that has not been typed. */
  left: 'Left player',
  right: 'Right player',
  onKeyboard: 'Keyboard',
  onPad: 'Gamepad',
  joinAbout: 'A gamepad joins when you press one of its buttons.',
  swapPads: 'Swap gamepads',
  attack: 'Attack sent',
  garbage: 'Garbage to start with',
  handicapAbout: 'For an even match, give the stronger player less attack or some garbage.',
  sends: (percent: number) => `Sends ${percent} % of their attack`,
  startsWith: (rows: number) =>
    rows === 1 ? 'Starts with 1 row of garbage' : `Starts with ${rows} rows of garbage`,
  controls: 'Controls…',
  controlsOf: (name: string) => `Controls: ${name}`,
  copyHandling: 'Copy from Settings',
  /** Shift, Ctrl or Alt on one side of the keyboard. */
  leftKey: (key: string) => `Left ${key}`,
  rightKey: (key: string) => `Right ${key}`,
  clash: (key: string) => `${key} is set for both players. Only the left one gets it.`,
  droppedKeys: 'Cheap keyboards drop keys when many are held at once. A gamepad avoids that.',
  play: 'Start the match',
  wins: (name: string) => `${name} wins`,
  tally: (left: string, leftWins: number, rightWins: number, right: string) =>
    `Matches won: ${left} ${leftWins}, ${right} ${rightWins}`,
  unranked: 'Kept, but not ranked: matches of two players have no table.',
  reviewOf: (name: string) => `Review: ${name}`,
};
