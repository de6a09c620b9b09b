import type { AgentTool, ToolContext } from '@cas/kas/loop';
import { Contract, type Rule } from '../../contract/contract.ts';
import { pageKey, webUrl, withoutCredentials } from '../../net/urls.ts';
import { excerptOf } from '../../text.ts';
import type { WebTabs } from '../../web/tabs.ts';
import { ANYWHERE } from '../../web/zones.ts';
import type { TurnContext } from '../agent.ts';
import { typedUrls } from './requests.ts';

export interface Browsing {
  turn: TurnContext;
  tabs: WebTabs;
  id: string;
  /** The page that the tab shows now, for the model to read. */
  present(tokens: number): Promise<string>;
}

interface Move {
  address: string;
  url: URL | undefined;
}

const isOffered: Rule<Move> = {
  name: 'known-url',
  check: ({ address, url }) =>
    url
      ? undefined
      : `The model asked for ${excerptOf(withoutCredentials(address), 200)}, which is not on the page and which you did not type, so it was not fetched.`,
};

export function browsingTools({ turn, tabs, id, present }: Browsing): AgentTool[] {
  const contract = new Contract<never, Move, never>('web', { invariants: [isOffered] });
  const typed = typedUrls(turn.request.message);
  const read = ({ maxResultChars }: ToolContext): Promise<string> => present(Math.floor(maxResultChars / 3));

  const openLink: AgentTool<{ url: string }> = {
    definition: {
      name: 'open_link',
      description: 'Opens a link of the current page, or an address that the user gave, and returns that page.',
      parameters: { type: 'object', properties: { url: { type: 'string' } }, required: ['url'] },
    },
    prepare({ url: address }, context) {
      const page = tabs.current(id);
      const asked = webUrl(address.trim(), page.url);
      const isAsked = (url: URL): boolean => asked !== undefined && sameTarget(url, asked);
      // What gets fetched is the user's or the page's own spelling, so the model can add nothing to it.
      const given = typed.find(isAsked);
      const url = given ?? [page, ...page.links].flatMap((link) => webUrl(link.url) ?? []).find(isAsked);
      contract.maintain({ address, url });
      return {
        preview: JSON.stringify({ url: withoutCredentials(String(url)) }, null, 2),
        async run() {
          const next = await tabs.load(turn, id, url as URL, given ? ANYWHERE : page.zone);
          await tabs.unhurried(() => tabs.show(id, next));
          return read(context);
        },
      };
    },
  };

  const goBack: AgentTool = {
    definition: {
      name: 'go_back',
      description: 'Goes back to the page before this one, and returns it.',
      parameters: { type: 'object', properties: {} },
    },
    prepare: (_input, context) => ({
      async run() {
        await tabs.unhurried(() => tabs.back(id));
        return read(context);
      },
    }),
  };
  return [openLink, goBack];
}

/** A model may write a parenthesis plainly, or drop a closing slash. */
function sameTarget(a: URL, b: URL): boolean {
  const key = (url: URL): string => pageKey(url).replaceAll('%28', '(').replaceAll('%29', ')').replace(/\/$/, '');
  return key(a) === key(b);
}
