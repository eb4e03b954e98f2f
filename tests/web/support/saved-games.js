// What a player finds in their saved games. A release's recording and its test both look this way.

/** The switches, choices and text fields that are in sight. Sliders depend on the replies. */
const fieldsOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll('input:not([type=range]), textarea')]
        .filter((field) => field.checkVisibility() && (field.type !== 'radio' || field.checked))
        .map((field) => [
          field.type === 'radio' ? field.name : field.id,
          field.type === 'checkbox' ? field.checked : field.value,
        ]),
    ),
  );

/** Each row's cells: a digit, or the small digits and their symbols in brackets. */
async function boardOf(app) {
  const [values, small] = [await app.values(), await app.smallDigits()];
  return values.match(/.{9}/g).map((row, r) =>
    row.replace(/\./g, (blank, c) => {
      const digits = small[`r${r + 1}c${c + 1}`];
      return digits ? `(${digits})` : blank;
    }),
  );
}

/** The board after each press, until the button has no more to do. */
async function boardsBy(app, name) {
  const boards = [];
  while (await app.button(name).isEnabled()) {
    await app.press(name);
    boards.push(await boardOf(app));
  }
  return boards;
}

/** Loads the start screen in a browser that holds just this `localStorage`. */
export async function restore(app, storage) {
  await app.visit({ view: 'start' });
  await app.page.evaluate((items) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
  }, storage);
  await app.visit({ view: 'start' });
}

export const listedGames = (app) => app.part('games').getByRole('listitem');

/** Opening a game makes it the latest, so this goes through them in the order of their saving. */
export const openOldest = (app) => app.click(listedGames(app).last().getByRole('button').first());

/** All that the open game shows, its history and its kept mark-ups too. */
export async function survey(app) {
  const { page } = app;
  const found = {
    title: await app.part('game-title').textContent(),
    link: Object.fromEntries(new URL(page.url()).searchParams),
    fields: await fieldsOf(page),
  };
  // The Path tab's board shows the steps that a release chooses.
  if (found.link.view === 'path') await app.view('Play');
  found.board = await boardOf(app);
  found.redone = await boardsBy(app, 'Redo');
  found.undone = await boardsBy(app, 'Undo');
  await boardsBy(app, 'Redo');
  found.recalled = [];
  for (let number = 1; await app.button(`Recall mark-up ${number}`).isVisible(); number++) {
    await app.press(`Recall mark-up ${number}`);
    found.recalled.push(await boardOf(app));
  }
  return found;
}
