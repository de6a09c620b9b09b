import * as z from 'zod';

export interface Method<Params extends z.ZodRawShape, Result extends z.ZodType> {
  summary: string;
  params: z.ZodObject<Params, z.core.$strict>;
  result: Result;
}

/** Unknown parameters are refused: a misspelt `workspace` must not fall back to the active one. */
export function method<Params extends z.ZodRawShape, Result extends z.ZodType>(
  summary: string,
  params: Params,
  result: Result,
): Method<Params, Result> {
  return { summary, params: z.strictObject(params), result };
}

export const nothing = z.null();
export const title = z.string().trim().min(1, 'It cannot be empty').max(200, 'Use up to 200 characters');
export const sessionRef = z.string().min(1).optional().describe('An id prefix or title fragment; else the latest');
export const workspaceRef = z
  .string()
  .min(1)
  .optional()
  .describe("An id prefix or title fragment; else the latest session's active workspace");
export const turnRef = z.string().min(1).optional().describe("A turn's or a session's id prefix; else the latest turn");
