import { type OutputUnit, Validator } from '@cfworker/json-schema';
import type { ToolDefinition } from '../model/types.ts';

/** Only in a schema that has a name does the validator say where a rule behind a `$ref` is. */
const SCHEMA_NAME = 'tool:/arguments';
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
  const defaultDraft = String(parameters.$schema).includes('draft-04') ? '4' : '2020-12';
  const validator = new Validator(schema, { defaultDraft, shortCircuit: false, retrievalURI: SCHEMA_NAME });
  const { valid, errors } = validator.validate(input);
  if (valid) return undefined;
  const blamed = new Set(
    errors.flatMap((error) => (error.keyword === 'false' ? [] : withHolders(error.instanceLocation))),
  );
  const faults = new Set(errors.flatMap((error) => describe(withAllowedValues(error, validator), blamed) ?? []));
  return [`The arguments do not fit the schema of ${name}, so it did not run.`, ...faults].join('\n');
}

/** The validator leaves out what `enum` and `const` allow, and a model needs that to try again. */
function withAllowedValues(unit: OutputUnit, validator: Validator): OutputUnit {
  const { keyword, keywordLocation, absoluteKeywordLocation = keywordLocation } = unit;
  if (keyword !== 'enum' && keyword !== 'const') return unit;
  const rule = validator.resolve(absoluteKeywordLocation.slice(0, absoluteKeywordLocation.lastIndexOf('/')));
  if (typeof rule !== 'object') return unit;
  return {
    ...unit,
    error: `Instance does not match ${keyword === 'enum' ? 'any of ' : ''}${JSON.stringify(rule[keyword])}.`,
  };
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
