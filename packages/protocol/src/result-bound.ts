import * as z from 'zod'

/** Less would leave little room beside the note that says how to read the rest. */
export const maxResultCharactersSchema = z.int().min(1000)

/** What is wrong with a `maxResultCharacters` of a call or an adapter, where `Infinity` also stands for no bound. */
export function resultBoundProblem(given: number): string | undefined {
  if (given === Infinity || maxResultCharactersSchema.safeParse(given).success) return undefined
  return 'maxResultCharacters: expected a whole number of at least 1000'
}
