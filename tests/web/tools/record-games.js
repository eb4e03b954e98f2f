// Plays some games on the real page, and records its localStorage and what it shows of each game on
// a later visit: node record-games.js OUTPUT
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App, BIRD, BIRD_1, BIRD_2, BIRD_CHAIN, CALM, EASY } from '../support/fixtures.js';
import { launchOptions, startServer } from '../support/launch.js';
import { listedGames, openOldest, restore, survey } from '../support/saved-games.js';

const GAMES = {
  async 'digits, notes and a move to redo'(app) {
    await app.open({ grid: BIRD, marks: 'ignore' });
    await app.typeIn('r1c1', 'Shift+Digit2', 'Shift+Digit7');
    await app.typeIn('r2c3', 'Shift+Digit1', 'Shift+Digit4');
    await app.typeIn('r2c2', '4');
    await app.typeIn('r9c2', '7', 'Control+z');
    await app.page.clock.runFor('02:10');
    await app.choose('Show mistakes');
    await app.typeIn('r3c2', 'Shift+Digit5');
    await app.typeIn('r1c3', '9', 'Control+z');
  },

  async 'eliminations and applied steps'(app) {
    await app.open({ grid: BIRD, techniques: 'basics,x-wing' });
    await app.typeIn('r1c1', 'Shift+Digit3');
    await app.press('Fill singles', 'Apply basics');
  },

  async 'marks by hand'(app) {
    await app.open({ ...BIRD_1, view: 'hand' });
    for (const [cell, key] of Object.entries({ r7c2: 'q', r7c5: 'w', r4c5: 'z', r1c1: 'v' }))
      await app.typeIn(cell, key);
    await app.type('g');
    await app.click(app.candidate('r6c1', 2));
    await app.click(app.candidate('r6c3', 2));
    await app.press('Mark super 1');
    await app.page.getByLabel('A chain of your own').fill('(2)r7c5 = r7c2 - r56c2 = r6c13');
    await app.press('Add link');
  },

  async 'a map, its options and a kept mark-up'(app) {
    await app.open({ ...BIRD_2, max_depth: 2 });
    await app.press('Keep this mark-up');
    await app.seedField.fill('(1=3)r9c9');
    await app.press('Mark');
    for (const name of ['ALS', 'Branching', 'Patterns', 'Uniqueness', '3', 'All kinds'])
      await app.choose(name);
  },

  async 'a place in a path'(app) {
    await app.open({ grid: BIRD, view: 'path' });
    await app.choose('Shortest');
    await app.choose('Then basics');
    await app.press('Next step');
  },

  async 'a checked chain'(app) {
    await app.open({ grid: BIRD, simplify: 'basics' });
    await app.checkChain(BIRD_CHAIN);
  },

  async 'a chain half typed'(app) {
    await app.open({ grid: BIRD, view: 'check' });
    await app.page.getByLabel('Chain to check').fill('(2)r7c2 = half typed');
  },

  async 'a puzzle half entered'(app) {
    await app.open({ view: 'enter' });
    await app.type('5', '0', '7');
  },

  async 'a solved puzzle'(app) {
    await app.open({ grid: EASY });
    await app.page.clock.runFor('00:45');
    await app.press('Fill singles');
  },

  async 'a practice position'(app) {
    await app.open({ technique: 'x-wing', key: 'a' });
  },
};

const server = await startServer();
try {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ baseURL: server.url, ...CALM });
  const app = new App(page);
  // Long past on any machine, where a game that is opened must become the latest.
  await page.clock.install({ time: 0 });
  for (const play of Object.values(GAMES)) await play(app);
  await app.click(app.part('theme'));
  await app.press('Puzzles');
  const storage = await page.evaluate(() => ({ ...localStorage }));

  await restore(app, storage);
  const names = Object.keys(GAMES);
  if ((await listedGames(app).count()) !== names.length) throw new Error('A game was not saved.');
  const theme = await page.locator('html').getAttribute('data-theme');
  const games = [];
  for (const name of names) {
    await openOldest(app);
    const { seconds } = await page.evaluate(
      (items) => JSON.parse(items[`gemoku-game-${history.state.game}`]),
      storage,
    );
    games.push({ name, seconds, ...(await survey(app)) });
    await app.press('Puzzles');
  }
  writeFileSync(process.argv[2], `${JSON.stringify({ storage, theme, games }, null, 1)}\n`);
  await browser.close();
} finally {
  server.stop();
}
