import * as z from 'zod'

export const inChat = { chatId: z.string() }
export const revision = z.int().describe('Changes whenever the details do.')

export const method = <I extends z.ZodType, O extends z.ZodType>(
  input: I,
  output: O,
): { input: I; output: O } => ({
  input,
  output,
})
