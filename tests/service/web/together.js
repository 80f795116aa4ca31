// node together.js FILE... runs several test files in one process, so that they share a browser and
// its tabs. `node --test` would start a process and a browser for each, at two seconds a time.

import { it } from 'node:test';
import { pathToFileURL } from 'node:url';

const loading = Promise.all(process.argv.slice(2).map((file) => import(pathToFileURL(file))));

// Node ends the run as soon as no test is waiting, so this one waits until all are declared.
it('loads the test files', () => loading);
