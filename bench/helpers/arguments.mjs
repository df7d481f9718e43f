import { parseArgs } from 'node:util';

/**
 * Reads a script's command line: a value for each of `names`, then `parseArgs` options.
 *
 *     const [data, { dev }] = readArguments(['DATA'], { dev: { type: 'boolean' } });
 */
export function readArguments(names, options = {}) {
  const { positionals, values } = parseArgs({ allowPositionals: true, options });
  if (positionals.length === names.length) return [...positionals, values];
  const flags = Object.entries(options).map(([name, { type }]) => `[--${name}${type === 'string' ? ' VALUE' : ''}]`);
  console.error(['usage: node', process.argv[1], ...names, ...flags].join(' '));
  process.exit(2);
}
