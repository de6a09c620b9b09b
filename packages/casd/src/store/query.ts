import {
  type Compilable,
  type CompiledQuery,
  DummyDriver,
  type Insertable,
  Kysely,
  type LimitNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Tables } from './tables.ts';

class Compiler extends SqliteQueryCompiler {
  /** SQLite plans a statement anew each time that it is run, if its limit is a bare parameter. */
  protected override visitLimit({ limit }: LimitNode): void {
    this.append('limit +');
    this.visitNode(limit);
  }
}

/** Builds typed SQL. It runs nothing: `Database` does. */
export const query: Kysely<Tables> = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new Compiler(),
  },
});

class Blank {
  constructor(readonly name: string) {}
}

/**
 * Building a query takes longer than running it, so those that every turn needs are built once for each set of names.
 * `build` is given blanks in place of the values: it may put them in the query, but not look at them.
 */
export function reusable<Values extends object, Row>(
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Compilable<Row> {
  const forms = new Map<string, CompiledQuery<Row>>();
  return (values) => {
    const given = values as Record<string, unknown>;
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    const key = names.join();
    const form =
      forms.get(key) ?? build(Object.fromEntries(names.map((name) => [name, new Blank(name)])) as Values).compile();
    forms.set(key, form);
    const parameters = form.parameters.map((value) => (value instanceof Blank ? given[value.name] : value));
    return { compile: () => ({ ...form, parameters }) };
  };
}

export function inserting<Table extends keyof Tables>(table: Table): (row: Insertable<Tables[Table]>) => Compilable {
  return reusable((row) => query.insertInto(table).values(row));
}
