// The vocabulary in which the families declare their features.
import type { Context } from './context.js';

/** A fact that has one whole-number value at each sentence. 0 is "no" or "unknown", and stands beyond the file's ends. */
export interface Column {
  name: string;
  /** Of one sentence, of its boundary with the sentence before, or of the whole file. */
  of: Subject;
  /** A name for each value, or null when the values are the hashes of words. */
  labels: readonly string[] | null;
  value: Reader<number>;
}

export type Subject = 'sentence' | 'boundary' | 'file';

/** A boundary's reader is never called for the first sentence. */
export type Reader<Value> = (context: Context, i: number) => Value;

/** A column, read `shift` sentences after the one whose boundary is in question. */
export interface Feature {
  column: Column;
  shift: number;
}

export const category = (
  of: Subject,
  name: string,
  labels: readonly string[] | null,
  value: Reader<number>,
): Feature => ({ column: { name, of, labels, value }, shift: 0 });

export const word = (of: Subject, name: string, hash: Reader<number>): Feature => category(of, name, null, hash);

const YES_OR_NO = ['no', 'yes'];

/** Cuts a quantity into ranges. */
export class Scale {
  readonly labels: string[];
  private readonly edges: Float64Array;

  constructor(edges: number[], unit = '') {
    this.edges = Float64Array.from(edges);
    const whole = unit === '' && edges.every(Number.isInteger);
    const range = (from: number, to: number): string => {
      if (!whole) return `${from} to ${to}`;
      return to - from === 1 ? `${from}` : `${from} to ${to - 1}`;
    };
    const ranges = edges.map((edge, i) => (i === 0 ? `under ${edge}` : range(edges[i - 1], edge)));
    this.labels = ['unknown', ...ranges.map((text) => text + unit), `${edges.at(-1)}${unit} or more`];
  }

  /** The index of the quantity's label. NaN is unknown. */
  of(quantity: number): number {
    if (Number.isNaN(quantity)) return 0;
    const { edges } = this;
    let range = 0;
    while (range < edges.length && quantity >= edges[range]) range++;
    return range + 1;
  }
}

export const quantity = (of: Subject, name: string, scale: Scale, value: Reader<number>): Feature =>
  category(of, name, scale.labels, (context, i) => scale.of(value(context, i)));

export const flag = (of: Subject, name: string, value: Reader<boolean>): Feature =>
  category(of, name, YES_OR_NO, (context, i) => (value(context, i) ? 1 : 0));

export const earlier = ({ column, shift }: Feature, by = 1): Feature => ({ column, shift: shift - by });
export const later = (feature: Feature): Feature => earlier(feature, -1);

/** Each feature for both sentences of the pair. */
export const ofBoth = (...features: Feature[]): Feature[] => features.flatMap((feature) => [earlier(feature), feature]);
