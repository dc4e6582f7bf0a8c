import type * as z from 'zod'

/** A request to main: its input schema and its response type. `response` exists only as a type. */
export interface RequestContract<Input extends z.ZodType = z.ZodType, Response = unknown> {
  input: Input
  response?: Response
}

export const defineRequest =
  <Response = null>() =>
  <Input extends z.ZodType>(input: Input): RequestContract<Input, Response> => ({ input })
