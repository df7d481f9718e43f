// What any script shows of the course of its talk, with no annotations: the lexicon's training targets.
import type { SceneView } from './scene-view.js';

/** Those that are guessed from a line's words. */
export const SPEECH_SIGNS = [
  'opensScene',
  'answersOpening',
  'closesScene',
  'opensTurn',
  'closesTurn',
  'followsAction',
  'precedesAction',
  'resumesAfterDirection',
  'pausesForDirection',
  'entersLate',
  'changesPartner',
  'speaksLast',
  'turnsToSomeone',
  'startsThread',
  'secondInThread',
  'endsThread',
] as const;

/** Those that are guessed from the directions before it. */
export const DIRECTION_SIGNS = [
  'bringsOpening',
  'bringsNewcomer',
  'changesPair',
  'followsClosing',
  'bringsThread',
] as const;

/** `undefined` where the line says nothing about the sign. */
type Sign = number | boolean | undefined;
type Signs = Record<(typeof SPEECH_SIGNS)[number] | (typeof DIRECTION_SIGNS)[number], Sign>;

const when = (applies: boolean, sign: Sign): Sign => (applies ? sign : undefined);

/** `breaks` holds, for each line, a first model's probability that the talk breaks there. */
export function signsOf({ lines, turns }: SceneView, breaks: Float32Array, i: number): Signs {
  const [line, next] = [lines[i], lines[i + 1]];
  const t = line.turn;
  const turn = turns[t];
  const [opensTurn, closesTurn] = [turn.first === i, turn.end === i + 1];
  const isNew = turn.since === Number.POSITIVE_INFINITY;
  const amid = t > 0 && t < turns.length - 1;
  const changesPartner = amid && turns[t - 1].speaker !== turns[t + 1].speaker;
  return {
    opensScene: when(opensTurn, i === 0),
    answersOpening: when(opensTurn && t > 0, t === 1),
    closesScene: when(closesTurn, !next),
    opensTurn,
    closesTurn,
    followsAction: when(opensTurn && i > 0, line.action.length > 0),
    precedesAction: when(closesTurn, next && next.action.length > 0),
    resumesAfterDirection: when(!opensTurn, line.action.length + line.remark.length > 0),
    pausesForDirection: when(!closesTurn, next && next.action.length + next.remark.length > 0),
    entersLate: when(opensTurn && t > 1, isNew),
    changesPartner: when(opensTurn && amid, changesPartner),
    speaksLast: when(closesTurn && t < turns.length - 2, turn.until === Number.POSITIVE_INFINITY),
    turnsToSomeone: when(closesTurn && amid, changesPartner),
    startsThread: breaks[i],
    secondInThread: breaks[i - 1],
    endsThread: breaks[i + 1] ?? 1,
    bringsOpening: i === 0,
    bringsNewcomer: when(t > 1, opensTurn && isNew),
    changesPair: when(amid, changesPartner),
    followsClosing: when(i > 0 && t < turns.length - 1, turns[lines[i - 1]?.turn]?.until === Number.POSITIVE_INFINITY),
    bringsThread: when(i > 0, breaks[i]),
  };
}
