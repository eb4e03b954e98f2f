import { BIRD, expect, test } from './support/fixtures.js';

test('the whole path can be stepped through, and played on from any step', async ({
  app,
  page,
}) => {
  await app.open({ grid: BIRD, view: 'path', strategy: 'helpful' });
  const { steps, solution } = await app.ask('/v1/solve');
  const card = app.part('path-card');
  await expect(app.list('Steps')).toHaveCount(steps.length);
  await app.press('Next step', 'Next step', 'Previous step');
  await expect(card).toContainText(steps[1].hints[2]);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(card).toHaveText('Solved.');
  expect(await app.values()).toBe(solution);

  await page.getByRole('slider', { name: 'Step' }).press('Home');
  await app.choose('Skip singles');
  const firstHard = steps.find(({ family }) => family !== 'singles');
  await expect(app.toned('elimination')).toHaveCount(firstHard.eliminations.length);
  await app.press('Play from here');
  await expect(app.tab('Play')).toHaveAttribute('aria-selected', 'true');
  expect((await app.ask('/v1/step')).step).toEqual(firstHard);
});

test('each strategy has its own path and post, and the puzzle one rating', async ({ app }) => {
  await app.open({ grid: BIRD, view: 'path' });
  const { rating } = await app.ask('/v1/rate');
  for (const strategy of ['Helpful', 'Shortest', 'GEM']) {
    await app.click(app.page.getByRole('radio', { name: strategy }));
    const { steps, text } = await app.ask('/v1/solve', { strategy: strategy.toLowerCase() });
    await expect(app.list('Steps')).toHaveCount(steps.length);
    await expect(app.part('rating')).toContainText(
      `${rating.level} ${rating.difficulty.toFixed(1)}`,
      { ignoreCase: true },
    );
    expect(await app.copied('Copy as a forum post')).toBe(text);
  }
});

test('the one-step finishes are listed, and drawn where the basics stall', async ({ app }) => {
  await app.open({ grid: BIRD, view: 'path' });
  await app.choose('Then basics');
  const { steps, state } = await app.ask('/v1/steps', {
    simplify: 'basics',
    finishes: 'basics',
    limit: 20,
  });
  await expect(app.list('One-step finishes')).toHaveCount(steps.length);
  await app.click(app.list('One-step finishes').first());
  await expect(app.part('path-card')).toContainText(steps[0].notation);
  expect(await app.values()).toBe(state.values);
});

test('a path keeps to the allowed techniques, and says why it is stuck', async ({ app }) => {
  await app.open({ grid: BIRD, view: 'path', techniques: 'basics', step: 999 });
  await expect(app.part('path-card')).toHaveText('None of the techniques applies here.');
  await app.press('Use all techniques');
  await expect(app.part('path-card')).toHaveText('Solved.');
  await app.open({ grid: '1'.padEnd(81, '.'), view: 'path' });
  await expect(app.part('rating')).toContainText(/Not rated.*more than one solution/);
});
