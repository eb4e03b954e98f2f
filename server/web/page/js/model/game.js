// A game: the sheet with its history, the settings of its views, and its saved form.
/** @import { Game, Origin, Settings, Sheet } from '../types.js' */
import { BLANK_MARKUP } from './markup.js';
import { difference, isEmpty, isObject, patched } from './patch.js';
import { BLANK_SHEET } from './sheet.js';

/** Players keep saved games. Raise this only for a form that older releases would misread. */
const FORMAT_VERSION = 1;

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  view: 'play',
  marks: 'complete',
  max_depth: null,
  techniques: [],
  strategy: 'helpful',
  step: 1,
  chain: '',
  typedChain: '',
  tourStop: 0,
};

/** @type {(id: string, sheet: Sheet, settings: Partial<Settings>, origin: Origin) => Game} */
export const newGame = (id, sheet, settings, origin) => ({
  id,
  origin,
  sheet,
  past: [],
  future: [],
  settings: { ...DEFAULT_SETTINGS, typedChain: settings.chain ?? '', ...settings },
  seconds: 0,
  isSolved: false,
  savedAt: 0,
});

/**
 * A move. One that changes nothing leaves no trace in the history.
 * @type {(game: Game, sheet: Sheet) => Game}
 */
export function moved(game, sheet) {
  const back = difference(sheet, game.sheet);
  return isEmpty(back) ? game : { ...game, sheet, past: [...game.past, back], future: [] };
}

/** @type {(game: Game, from: 'past' | 'future', to: 'past' | 'future') => Game} */
function travelled(game, from, to) {
  const patch = game[from].at(-1);
  if (!patch) return game;
  const sheet = patched(game.sheet, patch);
  const back = difference(sheet, game.sheet);
  return { ...game, sheet, [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
}

/** @param {Game} game */
export const undone = (game) => travelled(game, 'past', 'future');

/** @param {Game} game */
export const redone = (game) => travelled(game, 'future', 'past');

/** @param {Game} game */
export const writeGame = (game) => JSON.stringify({ version: FORMAT_VERSION, ...game });

const LINE = /^[.1-9]{81}$/;

/**
 * A field that the saved game lacks takes its default, so fields can be added within a version.
 * @param {string} text
 * @returns {Game | undefined} Nothing if it is damaged, or in the form of a later release.
 */
export function readGame(text) {
  try {
    const { version, ...saved } = JSON.parse(text);
    const markup = { ...BLANK_MARKUP, ...saved.sheet.markup };
    const sheet = { ...BLANK_SHEET, ...saved.sheet, markup };
    const isWhole =
      typeof saved.id === 'string' &&
      [sheet.givens, sheet.values].every((line) => LINE.test(line)) &&
      [sheet.notes, sheet.tidied, sheet.struck, sheet.kept, saved.origin].every(isObject) &&
      [...saved.past, ...saved.future].every(isObject);
    if (version !== FORMAT_VERSION || !isWhole) return undefined;
    const game = newGame(saved.id, sheet, saved.settings, saved.origin);
    return { ...game, ...saved, sheet, settings: game.settings };
  } catch {
    return undefined;
  }
}
