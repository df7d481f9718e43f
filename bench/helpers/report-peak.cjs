// Loaded into a measured Node process, which then tells its peak memory as it ends.
process.on('exit', () => require('node:fs').writeSync(2, `\npeak ${process.resourceUsage().maxRSS}\n`));
