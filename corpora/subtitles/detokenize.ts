// Joins OPUS tokens into normal text. Releases differ: "don' t", "don 't", "do n't" and "don ' t" all occur.

const CLITIC = '(?:s|t|m|d|re|ve|ll|am|all|clock|mon|S|T|M|D|RE|VE|LL|II|Il|lI)(?![\\p{L}\\d])';
const ELIDED =
  '(?<![\\p{L}\\d])(?:[cdjlmnstCDJLMNST]|\\p{L}{0,6}[qQ][uU]|[aA]ujourd|\\p{L}{0,5}ll|[uU]n|[qQ]uest|[cC]om|[dD]ov|[cC]os)';

/** A space that the tokeniser added, found by what follows or precedes it. */
const ADDED_SPACE = new RegExp(
  [
    ' (?=[,;:!?%)\\]}”،؟؛。，！？、：；）」』]|\\.(?!\\d)|…)',
    '(?<=[(\\[{¿¡“„（「『$£]) ',
    ` (?=['’] ?${CLITIC}|n['’]t\\b)`,
    `(?<=['’]) (?=${CLITIC})`,
  ].join('|'),
  'gu',
);
const AFTER_ELISION = new RegExp(`(?<=${ELIDED}) ?(['’]) ?(?=[aeiouyhàâéèêîôAEIOUYHÀÂÉÈÊÎÔœ])`, 'gu');

export function detokenize(text: string): string {
  let open = false;
  return text
    .replace(ADDED_SPACE, '')
    .replace(AFTER_ELISION, '$1')
    .replace(/( ?)"( ?)/g, (_, before, after) => {
      open = !open;
      return open ? `${before}"` : `"${after}`;
    });
}
