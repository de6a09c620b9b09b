import type { Link } from '../web/page.ts';
import type { Zone } from '../web/zones.ts';
import type { Database } from './database.ts';
import { query } from './query.ts';

export interface Visit {
  url: string;
  title: string;
  /** Where the page came from, and so how far its links may reach. */
  zone: Zone;
  /** The workspace's version that holds the page. */
  version: number;
  links: Link[];
}

/** The pages that each web workspace has been through. The last is the one that it shows. */
export class VisitStore {
  constructor(private readonly db: Database) {}

  push(workspace: string, { url, title, zone, version, links }: Visit): void {
    const row = { workspace_id: workspace, url, title, zone, version, links: JSON.stringify(links) };
    this.db.run(query.insertInto('visits').values(row));
  }

  pop(workspace: string): void {
    const last = query.selectFrom('visits').select('id').where('workspace_id', '=', workspace).orderBy('id', 'desc');
    this.db.run(query.deleteFrom('visits').where('id', '=', last.limit(1)));
  }

  /** The page that is shown, or one that lies `back` pages before it. */
  get(workspace: string, back = 0): Visit | undefined {
    const visits = query.selectFrom('visits').select(['url', 'title', 'zone', 'version', 'links']);
    const row = this.db.get(visits.where('workspace_id', '=', workspace).orderBy('id', 'desc').limit(1).offset(back));
    return row && { ...row, links: JSON.parse(row.links) as Link[] };
  }
}
