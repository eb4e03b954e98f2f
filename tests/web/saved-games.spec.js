// Games that the page of an earlier release left in the browser.
import { expect, test } from './support/fixtures.js';
import { recordings } from './support/releases.js';
import { listedGames, openOldest, restore, survey } from './support/saved-games.js';

const BROWSERS = recordings('saved-games.json');

const secondsIn = (clock) => clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);

test('every game that an earlier release saved opens whole', async ({ app, page }) => {
  expect(BROWSERS.length).toBeGreaterThan(0);
  for (const { storage, theme, games } of BROWSERS) {
    await restore(app, storage);
    // No later test may inherit the theme.
    await app.tamper(() => {});
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await expect(listedGames(app)).toHaveCount(games.length);
    for (const { name, seconds, ...recorded } of games) {
      await openOldest(app);
      await expect(app.alert, name).toBeHidden();
      const clock = await app.part('timer').textContent();
      expect(secondsIn(clock), name).toBeGreaterThanOrEqual(seconds);
      // A later page may have more fields, and more parameters in its links.
      expect(await survey(app), name).toMatchObject(recorded);
      await app.press('Puzzles');
    }
  }
});
