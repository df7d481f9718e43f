import { h } from './dom.js';
import type { Review } from './review.js';

export interface Commands {
  review: Review;
  search(): void;
  askName(): void;
  save(): void;
  /** Returns to the conversation. */
  leave(): void;
}

interface Shortcut {
  keys: string[];
  does: string;
  /** Given the place of the key in `keys`. */
  run(commands: Commands, place: number): void;
}

const direction = (place: number) => (place % 2 === 0 ? 1 : -1);

function nameFromCast({ review }: Commands, place: number): void {
  const speaker = review.cast.speakers[place];
  if (speaker) review.edit((corrections, i) => corrections.name(i, speaker.name));
}

function moveParent({ review }: Commands, place: number): void {
  const parent = review.corrections.parentOf(review.selected) - direction(place);
  if (review.data.unit === 'thread' && review.corrections.canReply(review.selected, parent))
    review.edit((corrections, i) => corrections.reply(i, parent));
}

const SHORTCUTS: Shortcut[] = [
  {
    keys: ['↓', '↑', 'J', 'K'],
    does: 'next, previous line',
    run: ({ review }, place) => review.select(review.selected + direction(place)),
  },
  {
    keys: ['N', 'P'],
    does: 'next, previous doubt',
    run: ({ review }, place) => review.step(review.doubtful, direction(place)),
  },
  { keys: ['F'], does: 'flip the boundary', run: ({ review }) => review.edit((all, i) => all.flip(i)) },
  { keys: ['C'], does: 'confirm it', run: ({ review }) => review.edit((all, i) => all.confirm(i)) },
  { keys: ['A'], does: 'confirm all above', run: ({ review }) => review.edit((all, i) => all.confirmDownTo(i)) },
  { keys: ['S'], does: 'name the speaker', run: (commands) => commands.askName() },
  { keys: [...'123456789'], does: 'give it to a known speaker', run: nameFromCast },
  { keys: ['U'], does: 'undo', run: ({ review }) => review.edit((all) => all.undo()) },
  { keys: ['/'], does: 'search', run: (commands) => commands.search() },
];

const THREAD_SHORTCUTS: Shortcut[] = [
  {
    keys: ['R'],
    does: 'click the line replied to',
    run: ({ review }) => review.select(review.selected, review.corrections.hasBoundary(review.selected)),
  },
  { keys: ['[', ']'], does: 'reply to an earlier, later line', run: moveParent },
];

const shortcutsOf = ({ data }: Review) => (data.unit === 'thread' ? [...SHORTCUTS, ...THREAD_SHORTCUTS] : SHORTCUTS);

/** On a keyboard of another alphabet, a key goes by its position. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key === 'ArrowDown' || key === 'ArrowUp') return key === 'ArrowDown' ? '↓' : '↑';
  return /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace(/^(?:Key|Digit)/, '');
}

export function handleKey(event: KeyboardEvent, commands: Commands): void {
  const name = nameOf(event);
  const withControl = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const typing = (event.target as Element).matches('input, select');
  const take = (run: () => void) => {
    event.preventDefault();
    run();
  };
  if (name === 'ESCAPE') take(commands.leave);
  else if (withControl && name === 'S') take(commands.save);
  else if (!typing) {
    const key = withControl ? name === 'Z' && 'U' : name;
    const shortcut = shortcutsOf(commands.review).find(({ keys }) => key && keys.includes(key));
    if (key && shortcut) take(() => shortcut.run(commands, shortcut.keys.indexOf(key)));
  }
}

export function keyList(review: Review): HTMLElement {
  const rows = shortcutsOf(review).flatMap(({ keys, does }) => {
    const shown = keys.length > 4 ? [`${keys[0]}–${keys.at(-1)}`] : keys.slice(0, 2);
    return [h('dt', {}, ...shown.map((key) => h('kbd', {}, key))), h('dd', {}, does)];
  });
  return h(
    'details',
    { className: 'card keys', open: review.cast.speakers.length === 0 },
    h('summary', {}, 'Keys'),
    h('dl', {}, ...rows),
  );
}
