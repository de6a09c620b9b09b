import { expect, test } from 'vitest';
import { findArgumentFault } from './arguments.ts';

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';

test.for([
  undefined,
  'http://json-schema.org/draft-04/schema#',
  'http://json-schema.org/draft-06/schema#',
  DRAFT_7,
  'https://json-schema.org/draft/2019-09/schema',
  'https://json-schema.org/draft/2020-12/schema',
  'https://example.com/own-dialect',
])('arguments are checked against a schema that declares %s', ($schema) => {
  const pair = { $schema: DRAFT_7, type: 'array', items: [{ type: 'string' }, { type: 'number' }] };
  const parameters = { $schema, type: 'object', properties: { pair, $schema: { type: 'string' } }, required: ['pair'] };
  const faultIn = (input) => findArgumentFault({ name: 'tool', description: '', parameters }, input);
  expect(faultIn({ pair: ['a', 1], $schema: 'b' })).toBeUndefined();
  expect(faultIn({})).toContain('"pair" is missing');
  expect(faultIn({ pair: ['a', 1], $schema: 1 })).toContain('Must be of type "string"');
});

test.for([{}, { $id: 'https://example.com/tool' }, { $schema: DRAFT_7 }])(
  'a fault names what is allowed, in %j',
  (head) => {
    const properties = { 'on/off é': { enum: ['on', 'off'] }, size: { $ref: '#/$defs/size', minimum: 5 } };
    const parameters = { ...head, properties, $defs: { size: { const: 7 } } };
    const fault = findArgumentFault({ name: 'tool', description: '', parameters }, { 'on/off é': 'dim', size: 1 });
    expect(fault).toContain('does not match any of ["on","off"].');
    expect(fault).toContain('size: The value does not match 7.');
    expect(fault).toContain('less than 5');
  },
);
