// The recipe of the LIUM toolkit (Lison & Meena, section 3.4), started from the subtitles' own sentences.
import type { SpeakerSegment } from '../../corpora/diarization/segment.js';
import { agglomerate } from './agglomerate.js';
import { placeChanges } from './change-points.js';
import { trainMixture } from './gmm.js';
import type { Frames } from './mfcc.js';
import { resegment } from './resegment.js';
import { findRivals, findUtterances, type Placed, type Utterance } from './utterance.js';
import { clrDistance, deltaBic, pool, poolClusters, type Voice, voiceOf } from './voice.js';
import { whiten } from './whiten.js';

/** Voices are first told apart a few scenes at a time, where rooms and music change least. */
const MOST_IN_BLOCK = 150;
const VITERBI_ROUNDS = 2;

/** For each sentence, when it is heard and in which voice; null where nothing is heard. Overwrites the cepstra. */
export function diarizeFrames(frames: Frames, sentences: readonly Placed[]): (SpeakerSegment | null)[] {
  const { cepstra } = frames;
  const segments = sentences.map((): SpeakerSegment | null => null);
  const rough = findUtterances(frames, sentences);
  if (rough.length === 0) return segments;
  whiten(cepstra, rough);

  const utterances = findUtterances(frames, placeChanges(frames, sentences, rough));
  const mixture = trainMixture(cepstra, utterances);
  const voices = utterances.map((utterance) => voiceOf(frames, utterance.frames, mixture));
  const local: number[] = [];
  let known = 0;
  for (const [from, to] of blocks(utterances, 0, utterances.length)) {
    const labels = clusterBlock(voices.slice(from, to), findRivals(utterances.slice(from, to)));
    local.push(...labels.map((label) => known + label));
    known += new Set(labels).size;
  }
  const speakers = linkClusters(voices, local, findRivals(utterances));

  utterances.forEach(({ sentence, start, end }, i) => {
    segments[sentence] = { start, end, speaker: `S${speakers[local[i]] + 1}` };
  });
  return segments;
}

/** Halves the range at the longest pause near its middle, until every part is small enough. */
function blocks(utterances: readonly Utterance[], from: number, to: number): [from: number, to: number][] {
  if (to - from <= MOST_IN_BLOCK) return [[from, to]];
  const pause = (i: number): number => utterances[i].start - utterances[i - 1].end;
  const margin = Math.floor((to - from) / 4);
  let cut = from + margin;
  for (let i = cut; i < to - margin; i++) if (pause(i) > pause(cut)) cut = i;
  return [...blocks(utterances, from, cut), ...blocks(utterances, cut, to)];
}

function clusterBlock(voices: readonly Voice[], rivals: readonly number[][]): number[] {
  let labels = agglomerate(voices, rivals, { distance: deltaBic, join: pool });
  for (let round = 0; round < VITERBI_ROUNDS; round++) labels = resegment(voices, labels, rivals);
  return labels;
}

/** The speaker of each cluster, by CLR clustering over the whole recording. */
function linkClusters(voices: readonly Voice[], labels: readonly number[], rivals: readonly number[][]): number[] {
  const clusters = poolClusters(voices, labels);
  const rivalClusters = clusters.map((): number[] => []);
  for (const [i, label] of labels.entries()) rivalClusters[label].push(...rivals[i].map((rival) => labels[rival]));
  return agglomerate(clusters, rivalClusters, { distance: clrDistance, join: pool });
}
