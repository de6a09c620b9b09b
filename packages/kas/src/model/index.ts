export * from './create-model.ts';
export * from './endpoint.ts';
export * from './errors.ts';
export * from './ollama-setup.ts';
export { listModels, loadAdapter, RemoteModel } from './remote-model.ts';
export * from './tokens.ts';
export { SMALL_MODEL_PARAMETERS, traitsByName } from './traits.ts';
export type { Fetch, Transport } from './transport.ts';
export * from './types.ts';
