import { numberGroups } from '../../corpora/group-by.js';
import { logLikelihood, pool, poolClusters, type Voice } from './voice.js';

/** In log-likelihood: a sentence is likelier to keep the speaker than to pass to any one other. */
const STAYING_BONUS = 2;
const RIVAL_PENALTY = 50;

/** Gives each utterance anew to one of the clusters, by Viterbi decoding. */
export function resegment(voices: readonly Voice[], labels: readonly number[], rivals: readonly number[][]): number[] {
  const clusters = poolClusters(voices, labels);
  const cameFrom: number[][] = [];
  let totals = clusters.map(() => 0);
  voices.forEach((heard, i) => {
    const scores = clusters.map((cluster, k) => {
      // A sentence would otherwise vouch for the cluster that it is already in.
      const others = k === labels[i] && cluster.frames > heard.frames ? pool(cluster, heard, -1) : cluster;
      return logLikelihood(heard, others);
    });
    for (const rival of rivals[i]) scores[labels[rival]] -= RIVAL_PENALTY;
    const staying = rivals[i].includes(i - 1) ? -RIVAL_PENALTY : STAYING_BONUS;
    const [leader, second = leader] = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
    const origins = totals.map((total, k) => {
      const other = k === leader ? second : leader;
      return total + staying >= totals[other] ? k : other;
    });
    totals = origins.map((origin, k) => totals[origin] + (origin === k ? staying : 0) + scores[k]);
    cameFrom.push(origins);
  });

  const path: number[] = [];
  for (let i = voices.length - 1, k = totals.indexOf(Math.max(...totals)); i >= 0; k = cameFrom[i--][k]) path.push(k);
  return numberGroups(path.reverse());
}
