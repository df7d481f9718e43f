// A few lines are too few for statistics, but a wrong encoding still shows in letters that no language mixes.

const CENTRAL_EUROPEAN = ['áčďéěíňóřšťúůýž', 'áäčďéíĺľňóôŕšťúýž', 'ąćęłńóśźż', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž'];

/** The accented letters of each language that is saved in a Latin code page. */
const ALPHABETS: Record<string, string[]> = {
  'Windows-1250': CENTRAL_EUROPEAN,
  'ISO-8859-2': CENTRAL_EUROPEAN,
  'Windows-1252': [
    'àâçéèêëîïôœùûü',
    'äöüßé',
    'áéíñóúü¿¡ºª',
    'áàâãçéêíóôõúüºª',
    'àèéìòóù',
    'åæøé',
    'åäöé',
    'áéëíïóöú',
    'áæðéíóöúýþ',
  ],
  'Windows-1254': ['âçğıİîöşûü'],
  'Windows-1257': ['ąčęėįšųūž', 'āčēģīķļņšūž', 'äöõüšž'],
};

const FOREIGN = /[^\p{ASCII}\s‘’‚“”„«»…–—€£°´]/gu;
const NON_LATIN_WORD = /(?<!\p{L})[^\P{L}\p{sc=Latin}]{2,}(?!\p{L})/u;

/** Whether the text, as read in this encoding, could be written in one language. */
export function isWellSpelt(text: string, encoding: string): boolean {
  const alphabets = ALPHABETS[encoding];
  if (!alphabets) return NON_LATIN_WORD.test(text);
  const letters = text.match(FOREIGN) ?? [];
  return alphabets.some((small) => letters.every((letter) => (small + small.toUpperCase()).includes(letter)));
}
