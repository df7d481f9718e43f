/** The most words and phrases that get a row in the network. */
export const VOCABULARY_SIZE = 1 << 16;
const SLOTS = 4 * VOCABULARY_SIZE;

/** Numbers the hashes of frequent words and phrases. A Map would take longer to fill than a film takes to segment. */
export class Vocabulary {
  /** Open addressing: a hash and its index plus one in each slot. */
  private readonly slots = new Int32Array(2 * SLOTS);

  constructor(readonly hashes: Int32Array) {
    for (let index = 0; index < hashes.length; index++) {
      const slot = this.slotOf(hashes[index]);
      this.slots[slot] = hashes[index];
      this.slots[slot + 1] = index + 1;
    }
  }

  /** -1 for an unknown hash. */
  indexOf(hash: number): number {
    return this.slots[this.slotOf(hash) + 1] - 1;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = 2 * (hash & (SLOTS - 1));
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & (2 * SLOTS - 1);
    return slot;
  }
}
