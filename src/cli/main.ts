#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { EnvironmentError, InputError, UsageError } from '../../corpora/errors.js';
import { packageFile } from '../io/package-files.js';
import { addAlign } from './align.js';
import { addDiarize } from './diarize.js';
import { addEval } from './eval.js';
import { examples } from './options.js';
import { addProjectSpeakers } from './project-speakers.js';
import { addSegment } from './segment.js';
import { clearProgress, say } from './terminal.js';
import { addThreads } from './threads.js';
import { addTrain } from './train.js';

const { description, version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

const program = new Command('subturn')
  .description(description)
  .version(version)
  .addHelpText('after', examples('subturn segment film.srt'))
  .configureOutput({ outputError: (message) => say(message.replace(/^error: /, '').trimEnd()) })
  .exitOverride();

addSegment(program);
addThreads(program);
addTrain(program);
addProjectSpeakers(program);
addEval(program);
addAlign(program);
addDiarize(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const foreseen = error instanceof InputError || error instanceof UsageError || error instanceof EnvironmentError;
    if (!foreseen && process.env.SUBTURN_DEBUG) throw error;
    say(foreseen ? error.message : `unexpected ${error} (set SUBTURN_DEBUG=1 for a trace to report)`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
} finally {
  clearProgress();
}
