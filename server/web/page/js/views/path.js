// The Path tab: a whole solving path, one step at a time, and the steps that finish the puzzle.
/** @import { Reply, SolveReply, State, Step, View } from '../types.js' */
import { Query, techniqueOf } from '../api.js';
import { goToView } from '../app/navigation.js';
import { configure, currentGrid, edit, moveOn, position, prefer, session } from '../app/session.js';
import { copy } from '../app/share.js';
import { stepPicture } from '../board/drawing.js';
import {
  checkedRadio,
  checkRadio,
  choice,
  element,
  fill,
  find,
  onClick,
  onSwitch,
  setText,
  smallButton,
} from '../dom.js';
import { advancedTo } from '../model/sheet.js';
import { isFull, statesAlong } from '../model/state.js';
import { capitalised, conclusionsText, counted, stuckText } from '../model/words.js';
import { stepHeading, stepProof, walkedScene } from './step-card.js';
import { showTechniqueLimit } from './technique-limit.js';

const STRATEGIES = /** @type {const} */ ([
  ['helpful', 'No idle steps, and none harder than the puzzle needs.'],
  ['easiest', 'The simplest step each time.'],
  [
    'shortest',
    'As few steps beyond the basics as could be found, none harder than the puzzle needs.',
  ],
  ['gem', 'The basics, then the GEM deduction that gains most, however hard it is.'],
]);
const LISTED_FINISHES = 20;

const query = new Query('/v1/solve');
const rating = new Query('/v1/rate');
const finishing = new Query('/v1/steps');
const strategies = find('strategy', HTMLElement);
const finishKinds = find('finish-kind', HTMLElement);
const slider = find('path-step', HTMLInputElement);
const list = find('path-steps', HTMLElement);

/** @type {{ reply?: SolveReply, states: State[] }} The board before each step, and at the end. */
let walk = { states: [] };

/** @type {Step | undefined} Shown in place of the path's own step. */
let chosenFinish;

const stepIndex = () => Math.min(session.game.settings.step, walk.states.length) - 1;

/** @param {number} index */
function goTo(index) {
  chosenFinish = undefined;
  configure({ step: index + 1 });
}

/** @param {Step | undefined} step */
const isSkipped = (step) => session.preferences.skipSingles && step?.family === 'singles';

/** @param {1 | -1} direction */
function advance(direction) {
  let index = stepIndex() + direction;
  while (isSkipped(walk.reply?.steps[index])) index += direction;
  if (walk.states[index]) goTo(index);
}

strategies.addEventListener('change', () => {
  const [strategy] =
    STRATEGIES.find(([name]) => name === checkedRadio(strategies)) ?? STRATEGIES[0];
  configure({ strategy, step: 1 });
});
finishKinds.addEventListener('change', () =>
  prefer({ finishesByBasics: checkedRadio(finishKinds) === 'basics' }),
);
slider.addEventListener('input', () => goTo(slider.valueAsNumber));
onClick('previous-step', () => advance(-1));
onClick('next-step', () => advance(1));
onClick('copy-post', () => query.reply && copy(query.reply.text, 'path as a forum post'));
const skipSingles = onSwitch('skip-singles', (isOn) => {
  prefer({ skipSingles: isOn });
  if (isSkipped(walk.reply?.steps[stepIndex()])) advance(1);
});

/** @param {Reply<'/v1/rate'>} reply Of the givens, whatever the path and however far the player is. */
function ratingContent({ rating: rated, status, reason }) {
  if (!rated)
    return [status === 'solved' ? 'Nothing is left to solve.' : `Not rated. ${stuckText(reason)}`];
  const hardest = techniqueOf(rated.hardest)?.name ?? rated.hardest;
  return [
    element('strong', {}, `${capitalised(rated.level)} ${rated.difficulty.toFixed(1)}`),
    element('span', { class: 'note' }, `Hardest step needed: ${hardest}`),
  ];
}

/** @param {SolveReply} reply */
function pathText({ steps, status }) {
  const [hardest] = [...steps].sort((a, b) => b.difficulty - a.difficulty);
  if (!hardest) return '';
  const length = `${status === 'solved' ? 'It takes' : 'It is stuck after'} ${counted(steps.length, 'step')}`;
  const harder = steps.filter(({ family }) => family !== 'singles').length;
  return `${length}, ${harder} of them more than a single. The hardest is ${hardest.name}, ${hardest.difficulty.toFixed(1)}.`;
}

/** @type {(reply: SolveReply, state: State, step: Step | undefined) => HTMLElement} */
function stepCard({ status, reason }, state, step) {
  const play = smallButton('Play from here', () => {
    edit((sheet) => advancedTo(sheet, state));
    goToView('play');
  });
  if (step)
    return element(
      'div',
      { class: 'card' },
      stepHeading(step),
      ...stepProof(state, step, { actions: [play] }),
    );
  return element('p', { class: 'card' }, status === 'solved' ? 'Solved.' : stuckText(reason));
}

/** @type {(step: Step, action: () => void) => HTMLElement} */
const stepChoice = (step, action) =>
  choice(`${step.name}: ${conclusionsText(step)}`, step.difficulty.toFixed(1), action);

/** @type {(step: Step, index: number) => HTMLElement} */
function stepRow(step, index) {
  const made = stepChoice(step, () => goTo(index));
  made.prepend(element('span', { class: 'note number' }, String(index + 1)), ' ');
  return element('li', isSkipped(step) ? { hidden: '' } : {}, made);
}

/** @param {Step[]} steps */
function showPlace(steps) {
  const index = stepIndex();
  const place = index < steps.length ? `${index + 1} of ${steps.length}` : 'End';
  slider.max = String(steps.length);
  slider.value = String(index);
  slider.setAttribute('aria-valuetext', place);
  setText(find('path-place', HTMLElement), chosenFinish ? 'Finish' : place);
  fill(list, [steps, session.preferences.skipSingles], () => steps.map(stepRow));
  list.querySelectorAll('button').forEach((each, i) => {
    const isCurrent = i === index && !chosenFinish;
    const becomesCurrent = isCurrent && each.getAttribute('aria-current') !== 'true';
    each.setAttribute('aria-current', String(isCurrent));
    // Only the list scrolls: the page stays on the board.
    const isOutOfSight =
      each.offsetTop < list.scrollTop ||
      each.offsetTop + each.offsetHeight > list.scrollTop + list.clientHeight;
    if (becomesCurrent && isOutOfSight) list.scrollTop = each.offsetTop - list.clientHeight / 2;
  });
}

/** @param {Step} step */
function finishRow(step) {
  const show = () => {
    chosenFinish = step;
    moveOn();
    find('path-card', HTMLElement).scrollIntoView({ block: 'nearest' });
  };
  return element('li', {}, stepChoice(step, show));
}

/** @param {{ grid: string }} request Returns the position where the basics stall. */
function showFinishes(request) {
  const finishes = session.preferences.finishesByBasics ? 'basics' : 'singles';
  checkRadio(finishKinds, finishes);
  const reply = finishing.ask({ ...request, simplify: 'basics', finishes, limit: LISTED_FINISHES });
  const steps = reply?.steps ?? [];
  chosenFinish = steps.find((step) => step === chosenFinish);
  const finishList = find('finishes', HTMLElement);
  fill(finishList, [reply, finishing.failure], () => {
    if (steps.length > 0) return steps.map(finishRow);
    const none = reply?.reason
      ? 'The search reached its limit without finding one.'
      : 'No one step does it.';
    const found = reply && (isFull(reply.state) ? 'The basics alone solve it.' : none);
    return [
      element('li', { class: 'note' }, found ?? (finishing.failure ? 'Not known.' : 'Looking…')),
    ];
  });
  finishList
    .querySelectorAll('button')
    .forEach((each, i) => each.setAttribute('aria-current', String(steps[i] === chosenFinish)));
  return reply?.state;
}

/** @type {View} */
export const pathView = {
  show() {
    const { strategy, techniques } = session.game.settings;
    const request = {
      grid: currentGrid(),
      walkthrough: true,
      ...(techniques.length > 0 && { techniques }),
    };
    const reply = query.ask({ ...request, strategy });
    const rated = rating.ask({ grid: session.game.sheet.givens });
    if (reply !== walk.reply)
      walk = reply ? { reply, states: statesAlong(reply.state, reply.steps) } : { states: [] };
    const stalled = showFinishes(request);
    const step = chosenFinish ?? reply?.steps[stepIndex()];
    const state = (chosenFinish ? stalled : walk.states[stepIndex()]) ?? position();

    checkRadio(strategies, strategy);
    skipSingles.checked = session.preferences.skipSingles;
    showTechniqueLimit();
    const meaning = STRATEGIES.find(([name]) => name === strategy)?.[1];
    setText(find('path-summary', HTMLElement), `${meaning} ${reply ? pathText(reply) : ''}`);
    for (const id of ['stepper', 'path-list']) find(id, HTMLElement).hidden = !reply?.steps.length;
    const hardest = rated?.rating && techniqueOf(rated.rating.hardest);
    fill(find('rating', HTMLElement), [rated, hardest], () => (rated ? ratingContent(rated) : []));
    fill(find('path-card', HTMLElement), [reply, step], () =>
      reply ? [stepCard(reply, state, step)] : [],
    );
    if (reply) showPlace(reply.steps);
    return {
      scene: step ? walkedScene(state, step) : { state },
      query,
      picture: step && stepPicture(state, step),
    };
  },
  keys: { n: () => advance(1), b: () => advance(-1) },
};
