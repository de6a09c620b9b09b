import { parentPort } from 'node:worker_threads';
import { explain } from '../faults.ts';
import { type Order, perform } from './jobs.ts';

const args: unknown[] = [];

parentPort?.on('message', async (order: Order) => {
  if ('argument' in order) return void args.push(order.argument);
  try {
    parentPort?.postMessage({ result: await perform(order.name, args.splice(0)) });
  } catch (error) {
    parentPort?.postMessage({ failure: explain(error) });
  }
});
