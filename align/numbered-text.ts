/** The tokens of each sentence. */
export type TokenLists = readonly (readonly string[])[];

/** A text as numbers. Sentence `i` is `items[starts[i]]` up to `items[starts[i + 1]]`. */
export interface NumberedText {
  items: Int32Array;
  starts: Int32Array;
}

/** Numbers things from 0 in the order they are first seen. */
export class Numbering<Key> extends Map<Key, number> {
  numberOf(key: Key): number {
    let number = this.get(key);
    if (number === undefined) {
      number = this.size;
      this.set(key, number);
    }
    return number;
  }
}

export function numberText(text: TokenLists, numbering: Numbering<string>): NumberedText {
  const starts = new Int32Array(text.length + 1);
  for (let i = 0; i < text.length; i++) starts[i + 1] = starts[i] + text[i].length;
  const items = new Int32Array(starts[text.length]);
  let at = 0;
  for (const tokens of text) for (const token of tokens) items[at++] = numbering.numberOf(token);
  return { items, starts };
}

/** For each item, the sentence that holds it. */
export function sentenceOfItems({ items, starts }: NumberedText): Int32Array {
  const sentenceOf = new Int32Array(items.length);
  for (let i = 0; i + 1 < starts.length; i++) sentenceOf.fill(i, starts[i], starts[i + 1]);
  return sentenceOf;
}

/** For each number below `size`, the sentences that hold it, in order. */
export function invert({ items, starts }: NumberedText, size: number): NumberedText {
  const listStarts = new Int32Array(size + 1);
  for (const item of items) listStarts[item + 1]++;
  for (let item = 0; item < size; item++) listStarts[item + 1] += listStarts[item];
  const next = listStarts.slice();
  const sentences = new Int32Array(items.length);
  for (let i = 0; i + 1 < starts.length; i++) {
    for (let at = starts[i]; at < starts[i + 1]; at++) sentences[next[items[at]]++] = i;
  }
  return { items: sentences, starts: listStarts };
}

/** Each sentence with its repeats left out. All numbers are below `size`. */
export function distinct({ items, starts }: NumberedText, size: number): NumberedText {
  const kept = new Int32Array(items.length);
  const keptStarts = new Int32Array(starts.length);
  const lastSeen = new Int32Array(size).fill(-1);
  let count = 0;
  for (let i = 0; i + 1 < starts.length; i++) {
    for (let at = starts[i]; at < starts[i + 1]; at++) {
      if (lastSeen[items[at]] !== i) kept[count++] = items[at];
      lastSeen[items[at]] = i;
    }
    keptStarts[i + 1] = count;
  }
  return { items: kept.subarray(0, count), starts: keptStarts };
}

/** The sentences of each range joined into one. */
export function gather({ items, starts }: NumberedText, ranges: readonly (readonly [number, number])[]): NumberedText {
  const joinedStarts = new Int32Array(ranges.length + 1);
  ranges.forEach(([from, to], i) => {
    joinedStarts[i + 1] = joinedStarts[i] + starts[to] - starts[from];
  });
  const joined = new Int32Array(joinedStarts[ranges.length]);
  let count = 0;
  for (const [from, to] of ranges) for (let at = starts[from]; at < starts[to]; at++) joined[count++] = items[at];
  return { items: joined, starts: joinedStarts };
}

export const sizeOf = ({ starts }: NumberedText, index: number): number => starts[index + 1] - starts[index];
