// A game's board and opponent in words, where the opponent may be a second person.

import type { Category, View } from '../bindings';
import { hasTwoPlayers } from '../category';
import { text } from '../text';

export const describeSetup = (category: Category): string =>
  hasTwoPlayers(category)
    ? text.twoPlayers.setup(category.width, category.height)
    : text.setup(category);

export const describeSetupOf = (game: View): string =>
  hasTwoPlayers(game.category) ? describeSetup(game.category) : text.setupOf(game);
