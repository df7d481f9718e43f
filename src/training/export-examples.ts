import { EXAMPLES_HEADER, formatEncoderExample } from '../../classifiers/encoder/examples.js';
import { LinearClassifier } from '../../classifiers/linear/classifier.js';
import { formatVowpalWabbit } from '../../classifiers/linear/vowpal-wabbit.js';
import { InputError } from '../../corpora/errors.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { Extractor } from '../../features/extractor.js';
import type { Family } from '../../features/family-names.js';
import type { ReadOptions } from '../io/input.js';
import { writeOutput } from '../io/output.js';
import { listLabelledFiles, readLabelledInputs } from '../labelled/inputs.js';
import { readLinearModel } from '../models.js';
import type { Reporting } from '../reporting.js';

export interface ExportOptions extends ReadOptions, Reporting {
  /** `vw` is Vowpal Wabbit's text format, and `encoder` is what the encoder's training recipe reads. */
  format: 'vw' | 'encoder';
  /** Standard output when absent. */
  out?: string;
  /** The linear model whose part-of-speech table `vw` uses, and whose answers `encoder` holds; the shipped one by default. */
  from?: string;
  without?: readonly Family[];
}

async function vowpalWabbitFormatter({ from = 'linear', without }: ExportOptions) {
  const extractor = new Extractor((await readLinearModel(from)).tags, without);
  return (document: LabelledDocument) => formatVowpalWabbit(extractor.extract(document, document.lang), document);
}

async function encoderFormatter({ from = 'linear' }: ExportOptions) {
  const model = await readLinearModel(from);
  return (document: LabelledDocument) =>
    formatEncoderExample(document, new LinearClassifier(model, document.lang).predict(document));
}

/** Writes the training examples of labelled inputs, for another learner. */
export async function exportExamples(inputs: readonly string[], options: ExportOptions): Promise<void> {
  const [header, format] =
    options.format === 'vw'
      ? ['', await vowpalWabbitFormatter(options)]
      : [EXAMPLES_HEADER, await encoderFormatter(options)];
  async function* chunks(): AsyncGenerator<string> {
    let done = 0;
    for await (const document of readLabelledInputs(inputs, options)) {
      yield (done++ === 0 ? header : '') + format(document);
      options.onProgress?.({ task: 'exporting documents', done, total: null });
    }
    if (done === 0) throw new InputError(inputs.join(', '), 'no labelled documents to export');
  }
  const files = listLabelledFiles(inputs).map(({ path }) => path);
  await writeOutput(chunks(), { out: options.out, inputs: [options.from, ...files] });
}
