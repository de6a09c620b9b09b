import { type OutputUnit, type SchemaDraft, validate } from '@cfworker/json-schema';
import type { ToolDefinition } from '../model/types.ts';

const HOLDERS = new Set(['properties', 'additionalProperties', 'items', 'prefixItems', 'allOf', '$ref']);

/** Says what is wrong with a call's arguments, if anything is. */
export function findArgumentFault({ name, parameters }: ToolDefinition, input: unknown): string | undefined {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return `The arguments of ${name} must be one JSON object.`;
  }
  // The validator refuses a draft that it does not know, and two in one schema. Servers send both.
  const schema = JSON.parse(
    JSON.stringify(parameters, (key, value) => (key === '$schema' && typeof value === 'string' ? undefined : value)),
  );
  const { valid, errors } = validate(input, schema, { defaultDraft: draftOf(parameters), shortCircuit: false });
  if (valid) return undefined;
  const blamed = new Set(
    errors.flatMap((error) => (error.keyword === 'false' ? [] : withHolders(error.instanceLocation))),
  );
  const faults = new Set(errors.flatMap((error) => describe(error, blamed) ?? []));
  return [`The arguments do not fit the schema of ${name}, so it did not run.`, ...faults].join('\n');
}

function draftOf(schema: object): SchemaDraft {
  const declared = '$schema' in schema ? String(schema.$schema) : '';
  if (declared.includes('draft-04')) return '4';
  if (declared.includes('draft-0')) return '7';
  return declared.includes('2019-09') ? '2019-09' : '2020-12';
}

function withHolders(location: string): string[] {
  return location.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}

/** Words that a small model can act on. The validator also blames all that holds a fault, which is left out. */
function describe({ keyword, instanceLocation, error }: OutputUnit, blamed: ReadonlySet<string>): string | undefined {
  if (HOLDERS.has(keyword)) return undefined;
  const place = decodeURI(instanceLocation.slice(2)).replaceAll('/', '.');
  if (keyword === 'false') {
    // A known property that is at fault is also reported as an unknown one.
    return blamed.has(instanceLocation) ? undefined : `${place}: There is no such argument.`;
  }
  const fault = error
    .replace(/^Instance type "(\w+)" is invalid\. Expected (.*)\.$/, 'Must be of type $2, not $1.')
    .replace(/^Instance does not have required property (.*)\.$/, '$1 is missing.')
    .replace(/^Instance/, 'The value');
  return place ? `${place}: ${fault}` : fault;
}
