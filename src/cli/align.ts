import { type Command, Option } from 'commander';
import type { AlignmentFormat } from '../../align/write-alignment.js';
import { formatByExtension } from '../../corpora/writers/extensions.js';
import type { AlignOptions } from '../align.js';
import { encodingOption, examples, formatOption, outOption } from './options.js';

interface AlignFlags extends AlignOptions {
  translation?: string;
  backTranslation?: string;
  format?: AlignmentFormat;
  out?: string;
}

const FORMATS: Record<AlignmentFormat, string[]> = { tsv: ['.tsv'], xces: ['.xml', '.xces'], ladder: ['.ladder'] };

export function addAlign(program: Command): void {
  program
    .command('align')
    .description('align the sentences of two subtitles, or of two files with a sentence on each line')
    .argument('<a>', 'a subtitle or text file')
    .argument('<b>', 'the same in another language, or another upload')
    .option('--lang-a <code>', 'language of <a>')
    .option('--lang-b <code>', 'language of <b>')
    .addOption(encodingOption())
    .addOption(
      new Option(
        '--method <method>',
        'align by text alone (default: by time and text, or hunalign where times are missing)',
      ).choices(['hunalign', 'bleualign']),
    )
    .option('--translation <file>', '<a> in the language of <b>, line for line')
    .option('--back-translation <file>', '<b> in the language of <a>, line for line')
    .addOption(formatOption(Object.keys(FORMATS), 'tsv'))
    .addOption(outOption())
    .addHelpText(
      'after',
      examples(
        'subturn align en.srt fr.srt --out en-fr.xml',
        'subturn align de.txt fr.txt --translation de-in-french.txt --format ladder',
      ),
    )
    .action(async (a: string, b: string, flags: AlignFlags) => {
      const [{ align }, { formatAlignment }, { writeOutput }] = await Promise.all([
        import('../align.js'),
        import('../../align/write-alignment.js'),
        import('../io/output.js'),
      ]);
      const { format = formatByExtension(FORMATS, flags.out) } = flags;
      const text = formatAlignment(await align(a, b, flags), format);
      await writeOutput([text], { out: flags.out, inputs: [a, b, flags.translation, flags.backTranslation] });
    });
}
