/** Prints the head of a Markdown table, and gives the function that prints a row. */
export function table(...columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  row(...columns);
  console.log(`${'|---'.repeat(columns.length)}|`);
  return row;
}

export const percent = (share, digits = 1) => (100 * share).toFixed(digits);

export const precisionRecallF1 = (right, said, gold) => [right / said, right / gold, (2 * right) / (said + gold)];

export const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
