import type { Turn } from '../../corpora/dialogue.js';

type Names = readonly (string | null)[];

/** The commonest name and its share of all names; the earlier one on a tie. */
function commonest(names: Names): { name: string | null; share: number } {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== null) counts.set(name, (counts.get(name) ?? 0) + 1);
  let [best, most, total] = [null as string | null, 0, 0];
  for (const [name, count] of counts) {
    if (count > most) [best, most] = [name, count];
    total += count;
  }
  return { name: best, share: most / total };
}

/** For each sentence, its cluster, under the name that most of the cluster's named sentences have. */
export function nameClusters(clusters: Names, names: Names): (string | null)[] {
  const members = new Map(clusters.map((cluster): [string | null, (string | null)[]] => [cluster, []]));
  for (const [i, cluster] of clusters.entries()) members.get(cluster)?.push(names[i]);
  const renamed = new Map<string | null, string | null>();
  for (const [cluster, own] of members) {
    const { name, share } = commonest(own);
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
