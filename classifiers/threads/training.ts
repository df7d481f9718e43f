import { sumOf } from '../../corpora/numbers.js';
import { type AnnotatedScene, threadsOf } from '../../corpora/threads/drama.js';
import type { Lexicon } from '../../features/threads/lexicon.js';
import type { Random } from '../random.js';
import { boost, type Examples } from './boosting.js';
import { breakRows, type Forests, returnRows, type Setting, viewAs } from './default.js';

const TREES = { breaks: 500, returns: 250 };
/** A trained forest gains a tree for so many new lines, so that a few corrections cannot undo it. */
const LINES_A_FURTHER_TREE = 20;

function viewsOf(scenes: readonly AnnotatedScene[], setting: Setting) {
  return scenes.map(({ scene, lang, parents }) => ({
    view: viewAs(setting, scene, lang),
    lang,
    parents,
    breaks: threadsOf(parents).map((thread, i, threads) => thread !== threads[i - 1]),
  }));
}

type Viewed = ReturnType<typeof viewsOf>;

const breakExamples = (scenes: Viewed, lexicon: Lexicon | null): Examples => ({
  rows: scenes.flatMap(({ view }) => breakRows(view, lexicon)),
  targets: scenes.flatMap(({ breaks }) => breaks.slice(1).map(Number)),
});

function returnExamples(scenes: Viewed): Examples {
  const pairs = scenes.flatMap(({ view, breaks, parents }) =>
    parents.flatMap((parent, i) =>
      i > 0 && breaks[i] ? returnRows(view, breaks, i).map(({ line, row }) => ({ row, linked: line === parent })) : [],
    ),
  );
  return { rows: pairs.map(({ row }) => row), targets: pairs.map(({ linked }) => Number(linked)) };
}

/** The forest that needs no lexicon, and so can teach one. */
export const trainTeacher = (scenes: readonly AnnotatedScene[], random: Random) =>
  boost(breakExamples(viewsOf(scenes, 'script'), null), TREES.breaks, random);

/** `scenes` show what the setting shows. With `earlier`, trees are added to those forests. */
export function trainForests(
  scenes: readonly AnnotatedScene[],
  setting: Setting,
  lexicon: Lexicon,
  random: Random,
  earlier?: Forests,
): Forests {
  const viewed = viewsOf(scenes, setting);
  const readable = viewed.filter(({ lang }) => lang === lexicon.lang);
  const lines = sumOf(scenes, ({ parents }) => parents.length);
  const most = earlier ? Math.ceil(lines / LINES_A_FURTHER_TREE) : Number.POSITIVE_INFINITY;
  const grow = (examples: Examples, trees: number, name: keyof Forests) =>
    boost(examples, Math.min(trees, most), random, earlier?.[name]);
  const breaksInAnyLanguage = grow(breakExamples(viewed, null), TREES.breaks, 'breaksInAnyLanguage');
  return {
    // The lexicon's features come last, so a forest that lacks them can stand in.
    breaks:
      readable.length > 0 || earlier
        ? grow(breakExamples(readable, lexicon), TREES.breaks, 'breaks')
        : breaksInAnyLanguage,
    breaksInAnyLanguage,
    returns: grow(returnExamples(viewed), TREES.returns, 'returns'),
  };
}
