import { setImmediate as breathe } from 'node:timers/promises';
import {
  listModels,
  type ModelMessage,
  type ModelReply,
  type ModelRequest,
  RemoteModel,
  WIRES,
  type Wire,
} from '@cas/kas/model';
import { answerOf, type Script, type ScriptedProvider } from '../../../tests/support/scripted-provider.ts';
import { WIRE_FORMATS } from '../../../tests/support/wire-formats.ts';
import { chinese, KB, prose } from '../text.ts';
import { definitions, rounds } from './conversations.ts';
import type { Calls } from './table.ts';

const PACKET_BYTES = 16 * KB;

const pieces = (text: string): string[] => text.match(/.{1,16}/gs) ?? [];

/** The scripted formats send a call's arguments in two halves. This makes many frames of each. */
function inSmallPieces(frame: string): string[] {
  const start = /"function":\{"arguments":|"partial_json":|"output_index":\d+,"delta":/.exec(frame);
  if (!start) return [frame];
  const [from, to] = [start.index + start[0].length, frame.search(/(?:\}\}\]\},"finish_reason.*|\}+)\n\n$/)];
  const half: string = JSON.parse(frame.slice(from, to));
  return pieces(half).map((piece) => frame.slice(0, from) + JSON.stringify(piece) + frame.slice(to));
}

/** The answer is written out beforehand and comes from memory, so that no server's time is counted. */
function modelThatSays(baseURL: string, wire: Wire, script: Script): RemoteModel {
  const { opening, text, closing } = WIRE_FORMATS[wire].frames(answerOf(script), {});
  const bytes = Buffer.from([opening, text, closing.flatMap(inSmallPieces)].flat().join(''));
  async function* packets(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += PACKET_BYTES) yield await breathe(bytes.subarray(at, at + PACKET_BYTES));
  }
  const answer = { status: 200, headers: new Headers(), redirected: false };
  const transport = async () => ({ ...answer, body: packets() });
  return new RemoteModel({ provider: 'scripted', wire, baseURL, transport }, 'scripted');
}

type Case = [script: Script, request: Partial<ModelRequest>, check: (reply: ModelReply) => boolean];

export function modelCalls(provider: ScriptedProvider, scale: number): Calls {
  const baseURL = provider.url;
  provider.models = Array.from({ length: scale * 50 }, (_, n) => `model-${n}`);
  const [text, cjk] = [prose(scale * 20 * KB), chinese(scale * 20 * KB)];
  const json = JSON.stringify({ content: text });
  const fine = (request: Partial<ModelRequest>): Case => [{ text: 'Fine.' }, request, ({ text }) => text === 'Fine.'];
  const cases: Record<string, Case> = {
    'a reply in pieces of 16': [{ chunks: pieces(text) }, {}, (reply) => reply.text === text],
    'Chinese in one chunk': [{ chunks: [cjk] }, {}, (reply) => reply.text === cjk],
    'thinking in tags': [{ chunks: ['<think>', ...pieces(text), '</think>'] }, {}, (reply) => reply.thinking === text],
    'arguments in pieces of 16': [
      { toolCalls: [{ name: 'write', arguments: json }] },
      {},
      (reply) => reply.toolCalls[0]?.arguments === json,
    ],
    'a history of 20 rounds': fine({ messages: rounds(scale * 20) }),
    '50 tools': fine({ tools: definitions(scale * 50) }),
    '50 tools with Chinese names': fine({
      tools: definitions(scale * 50).map((tool, n) => ({ ...tool, name: `查询${String.fromCharCode(0x4e00 + n)}` })),
    }),
  };
  const messages: ModelMessage[] = [{ role: 'user', content: 'Go.' }];
  const calls: Calls = {};
  for (const wire of WIRES) {
    for (const [name, [script, request, check]] of Object.entries(cases)) {
      const model = modelThatSays(baseURL, wire, script);
      calls[`${wire}: ${name}`] = async () =>
        check(await model.generate({ system: '', messages, onDelta() {}, ...request }));
    }
    calls[`${wire}: a list of 50 models`] = async () =>
      (await listModels({ provider: 'scripted', wire, baseURL })).length === provider.models.length;
  }
  return calls;
}
