import { fileURLToPath } from 'node:url';

// The built code lies one folder deeper than its source, which the tests run.
const root = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../../../', import.meta.url);

/** The path of a file that ships with the package, such as `models/…`. */
export const packageFile = (path: string): string => fileURLToPath(new URL(path, root));
