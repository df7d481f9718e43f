import { count } from '../../wording.js';
import { fill, h } from './dom.js';
import type { Review } from './review.js';

/** Case, accents, Arabic vowel marks and the shape of an apostrophe make no difference. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u0640]/gu, '')
    .replaceAll('’', "'")
    .replaceAll('ς', 'σ');

/** Where the folded `query` stands in the unfolded text. */
function* rangesOf(query: string, node: Text): Generator<Range> {
  let folded = '';
  const offsets: number[] = [];
  let offset = 0;
  for (const character of node.data) {
    folded += fold(character);
    while (offsets.length < folded.length) offsets.push(offset);
    offset += character.length;
  }
  for (let at = folded.indexOf(query); at >= 0; at = folded.indexOf(query, at + query.length)) {
    const range = new Range();
    range.setStart(node, offsets[at]);
    range.setEnd(node, offsets[at + query.length] ?? offset);
    yield range;
  }
}

/** Finds lines by their words, and turns by their speaker. */
export class Search {
  readonly input = h('input', { type: 'search', placeholder: 'Search', ariaLabel: 'Search', dir: 'auto' });
  private readonly tally = h('output');
  readonly element = h('div', 'search', this.input, this.tally);
  private matches: number[] = [];
  private folded?: string[];

  constructor(
    private readonly review: Review,
    private readonly texts: readonly Text[],
    private readonly onMatches: (matches: readonly number[]) => void,
  ) {
    this.input.oninput = () => {
      this.find();
      if (!this.matches.includes(review.selected)) review.step(this.matches, 1);
    };
    this.input.onkeydown = ({ key, shiftKey }) =>
      void (key === 'Enter' && review.step(this.matches, shiftKey ? -1 : 1));
    // A range does not follow its text into a new bubble.
    review.addEventListener('edit', () => this.input.value && this.find());
    review.addEventListener('select', () => this.showTally());
  }

  find(): void {
    const query = fold(this.input.value.trim());
    const { turnOf } = this.review.corrections;
    const highlight = new Highlight();
    this.folded ??= this.texts.map(({ data }) => fold(data));
    this.matches = this.folded.flatMap((text, i) => {
      if (!query) return [];
      if (!text.includes(query)) return turnOf[i].first === i && fold(turnOf[i].speaker ?? '').includes(query) ? i : [];
      for (const range of rangesOf(query, this.texts[i])) highlight.add(range);
      return i;
    });
    CSS.highlights.set('found', highlight);
    this.onMatches(this.matches);
    this.showTally();
  }

  private showTally(): void {
    const place = this.matches.indexOf(this.review.selected) + 1;
    const total = count(this.matches.length);
    fill(this.tally, this.input.value.trim() && (place > 0 ? `${count(place)} of ${total}` : `${total} found`));
  }
}
