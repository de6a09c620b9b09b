// The calls of the KAS library on small inputs and on large ones, with the longest that each holds the event loop.
import { inSandbox } from './support/daemon.ts';
import { agentCalls } from './support/library/conversations.ts';
import { largeFileCalls, manyFileCalls } from './support/library/files.ts';
import { modelCalls } from './support/library/models.ts';
import { tabulate } from './support/library/table.ts';
import { editCalls, textCalls } from './support/library/texts.ts';
import { runParts } from './support/measure.ts';
import { PROJECTS, TEXTS } from './support/samples.ts';

const SCALES = { 'As named': 1, '10 times': 10, '100 times': 100 };

await inSandbox(({ cwd, provider }) =>
  runParts({
    texts: () => tabulate('One text', TEXTS, textCalls),
    edits: () => tabulate('Many edits', { '50 edits': 50, '500 edits': 500, '5,000 edits': 5000 }, editCalls),
    models: () => tabulate('A model, with replies of 20 KB', SCALES, (scale) => modelCalls(provider, scale)),
    agent: () => tabulate('The agent, with results of 2 KB', SCALES, (scale) => agentCalls(cwd, scale)),
    file: () => tabulate('One file', TEXTS, (make) => largeFileCalls(cwd, make)),
    project: () => tabulate('Many files', PROJECTS, (shape) => manyFileCalls(cwd, shape)),
  }),
);
