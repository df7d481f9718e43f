export const HEADER = 'filename\tscene_id\tnew_line_no\tspeaker_label\tanno\tline_text';

/** An annotation file from `{ document: [scene, …] }`, in which a scene is a list of `[speaker, text, parent's index]`. */
export const annotationFile = (documents) =>
  [
    HEADER,
    ...Object.entries(documents).flatMap(([document, scenes]) =>
      scenes.flatMap((lines, s) =>
        lines.map(([speaker, text, parent], i) =>
          [document, `S${s + 1}`, `D${i}`, speaker, parent === i ? 'T0' : `D${parent}`, text].join('\t'),
        ),
      ),
    ),
    '',
  ].join('\n');

/** A scene in which only the links matter. */
export const linked = (parents) => parents.map((parent, i) => [i % 2 ? 'IDA' : 'TOM', 'It is late.', parent]);

/** A model that starts a thread at each line which opens with "Now". */
export const atNow = {
  name: 'at-now',
  link: ({ scenes }) =>
    scenes.map(({ lines }) => {
      const starts = lines.map(({ text }, i) => i === 0 || text.startsWith('Now'));
      return { parents: starts.map((start, i) => (start ? i : i - 1)), startProbabilities: starts.map(Number) };
    }),
};
