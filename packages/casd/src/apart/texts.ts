// Work on texts as steps, which an unhurried transaction can leave to a thread and need not repeat.
import { narrow } from '@cas/kas/text';
import { checkText } from '@cas/protocol';
import { LONG, take } from '../postponing.ts';
import { onThread } from './index.ts';
import { type ArgumentsOf, type JobName, perform, type ResultOf } from './jobs.ts';

type Job<Name extends JobName> = (...args: ArgumentsOf<Name>) => ResultOf<Name>;

function asStep<Name extends JobName>(name: Name, sizeOf: (...args: ArgumentsOf<Name>) => number): Job<Name> {
  return (...args) =>
    take({
      key: [name, ...args],
      isLong: () => sizeOf(...args) > LONG,
      now: () => perform(name, args),
      later: () => onThread(name, args),
    });
}

/** What two texts have in common at either end costs next to nothing. */
function differing(before: string, after: string): number {
  const [change] = narrow(before, { from: 0, to: before.length, insert: after });
  return change ? change.to - change.from + change.insert.length : 0;
}

export const countChanges: Job<'countChanges'> = asStep('countChanges', differing);
export const deltaOf: Job<'deltaOf'> = asStep('deltaOf', (before, after) => differing(before, after));
export const diffText: Job<'diffText'> = asStep('diffText', differing);
export const merge: Job<'merge'> = asStep('merge', (base, user, model) => base.length + user.length + model.length);
export const replay: Job<'replay'> = asStep('replay', (_, deltas) => 4 * deltas.length);

export function checkOnce(text: string, name: string): void {
  take({ key: ['check', text], isLong: () => text.length > LONG, now: () => checkText(text, name) });
}
