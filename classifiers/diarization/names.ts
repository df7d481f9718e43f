import type { Turn } from '../../corpora/dialogue.js';
import { groupBy, tally } from '../../corpora/group-by.js';

type Names = readonly (string | null)[];

/** The commonest name and its share of all names; the earlier one on a tie. */
function commonest(names: Names): { name: string | null; share: number } {
  const counts = tally(names.filter((name) => name !== null));
  let [best, most, total] = [null as string | null, 0, 0];
  for (const [name, count] of counts) {
    if (count > most) [best, most] = [name, count];
    total += count;
  }
  return { name: best, share: most / total };
}

/** For each sentence, its cluster, under the name that most of the cluster's named sentences have. */
export function nameClusters(clusters: Names, names: Names): (string | null)[] {
  const renamed = new Map<string | null, string | null>();
  for (const [cluster, own] of groupBy(clusters.keys(), (i) => clusters[i])) {
    const { name, share } = commonest(own.map((i) => names[i]));
    renamed.set(cluster, cluster !== null && share > 0.5 ? name : cluster);
  }
  return clusters.map((cluster) => renamed.get(cluster) ?? null);
}

/** Gives each turn that has no speaker the voice of most of its sentences. */
export const withVoices = (turns: readonly Turn[], voices: Names): Turn[] =>
  turns.map((turn) => ({
    ...turn,
    speaker: turn.speaker ?? commonest(voices.slice(turn.first, turn.first + turn.sentences.length)).name,
  }));
