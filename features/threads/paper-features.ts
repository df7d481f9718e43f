// The eight features of Chang, Chen & Bamman's featurized model (section 5.2). Our tokens stand in for WordPiece.
import type { Emit } from './emit.js';
import type { SceneView } from './scene-view.js';

/** Features 1 to 3 of each line. */
export function utteranceFeatures({ lines, turns }: SceneView): number[][] {
  const followed = new Map<number, Set<number>>();
  turns.forEach(({ speaker }, t) => {
    const others = followed.get(speaker) ?? new Set();
    if (t > 0 && turns[t - 1].speaker !== speaker) others.add(turns[t - 1].speaker);
    followed.set(speaker, others);
  });
  const lastLines = new Map<number, number>();
  return lines.map(({ turn }, i) => {
    const { speaker } = turns[turn];
    const linesAgo = i - (lastLines.get(speaker) ?? i);
    lastLines.set(speaker, i);
    return [followed.get(speaker)?.size ?? 0, linesAgo, Number(turns[lines[i + 1]?.turn]?.speaker === speaker)];
  });
}

/** All eight, for line `i` and its candidate parent `j`. `own` is what `utteranceFeatures` gives. */
export function paperFeatures({ lines, turns }: SceneView, own: number[][], i: number, j: number, emit: Emit): void {
  const [speaker, other] = [turns[lines[i].turn].speaker, turns[lines[j].turn].speaker];
  for (const [whose, line] of [
    ['line', i],
    ['candidate', j],
  ] as const) {
    const [followed, linesAgo, goesOn] = own[line];
    emit(`${whose}: speakers followed`, followed);
    emit(`${whose}: lines since the speaker spoke`, linesAgo);
    emit(`${whose}: speaker goes on`, goesOn);
  }
  emit('tokens in common', new Set(lines[i].tokens.filter((token) => lines[j].tokens.includes(token))).size);
  emit('distance', i - j);
  emit(
    'either speaks between',
    lines.slice(j + 1, i).some(({ turn }) => [speaker, other].includes(turns[turn].speaker)),
  );
  emit('same turn', lines[i].turn === lines[j].turn);
  emit('same speaker', speaker === other);
}
