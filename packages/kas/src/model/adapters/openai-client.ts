import OpenAI from 'openai';
import { sdkOptions } from '../adapter.ts';
import type { Exchange } from '../exchange.ts';

export function openAi(exchange: Exchange, fetch = exchange.open): OpenAI {
  return new OpenAI(sdkOptions(exchange, fetch));
}

export async function listModels(exchange: Exchange): Promise<string[]> {
  const { data } = await openAi(exchange, exchange.fetch).models.list();
  return data.map(({ id }) => id);
}
