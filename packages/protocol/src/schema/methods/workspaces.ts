import * as z from 'zod';
import { AUTONOMY_LEVELS, TEXT_TYPES } from '../../names.ts';
import { version, workspace, workspaceInfo, workspaceSummary } from '../entities.ts';
import { method, nothing, title, workspaceRef } from '../method.ts';

const target = { workspace: workspaceRef };
const versionNumber = z.int().min(1);

const revisited = workspaceInfo.extend({
  spared: z
    .array(z.string())
    .optional()
    .describe('For a project, a sentence on each file that was left, in whole or in part'),
});

export const placement = {
  session: z.string().min(1).optional().describe('With no session or `latest`, a new session starts'),
  latest: z.boolean().optional(),
};

export const workspaceMethods = {
  'workspace/list': method(
    'Lists open workspaces, the most recently changed first.',
    { session: z.string().min(1).optional(), closed: z.boolean().optional().describe('Include closed ones') },
    z.array(workspaceSummary),
  ),
  'workspace/find': method(
    'Describes a workspace, and suggests a file name for it.',
    target,
    workspaceInfo.extend({ fileName: z.string() }),
  ),
  'workspace/get': method('Reads a workspace.', { ...target, at: versionNumber.optional() }, workspace),
  'workspace/create': method(
    'Creates a workspace.',
    { ...placement, title, type: z.enum(TEXT_TYPES).optional(), content: z.string().default('') },
    workspaceInfo,
  ),
  'workspace/put': method(
    'Writes content. If the workspace has moved on from `base`, the two changes are merged.',
    { ...target, content: z.string(), base: versionNumber.optional() },
    z.object({
      workspace: workspaceInfo,
      merged: z.boolean().describe('The stored content differs from what was sent'),
      changes: z
        .array(z.object({ from: z.int(), to: z.int(), insert: z.string() }))
        .describe('What turns the sent text into the stored one, by UTF-16 offsets into the sent text'),
      conflicts: z.int().describe("Places where the sent text won; the other side's is in the history"),
    }),
  ),
  'workspace/update': method(
    'Renames, retypes, closes or reopens a workspace, or sets its language or dial.',
    {
      ...target,
      title: title.optional(),
      type: z.enum(TEXT_TYPES).optional(),
      language: z.string().min(1).max(40).optional(),
      autonomy: z.enum(AUTONOMY_LEVELS).optional(),
      closed: z.boolean().optional(),
    },
    workspaceInfo,
  ),
  'workspace/remove': method('Erases a workspace and its history.', target, nothing),
  'workspace/log': method('Lists versions, oldest first.', target, z.array(version)),
  'workspace/diff': method(
    'Compares two versions; by default the current one with the one before.',
    { ...target, from: z.int().min(0).optional().describe('0 is the empty text'), to: versionNumber.optional() },
    z.object({ from: z.int(), to: z.int(), diff: z.string() }),
  ),
  'workspace/undo': method('Takes back the last change, as a new version.', target, revisited),
  'workspace/redo': method('Takes back the last undo, as a new version.', target, revisited),
  'workspace/restore': method(
    'Brings back an old version, as a new one.',
    { ...target, version: versionNumber },
    revisited,
  ),
};
