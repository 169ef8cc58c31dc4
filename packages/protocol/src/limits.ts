import * as z from 'zod'

/** A timer set for longer fires at once. The console's page loads this file, so it cannot import Node's helpers. */
const LONGEST_TIMER_MS = 2 ** 31 - 1
/** All output may be one line, and a string holds less than twice this. */
const LARGEST_OUTPUT_BYTES = 256 * 1024 * 1024
/** With less, Node itself would pass the cap before a program had done anything. */
const LEAST_MEMORY_MIB = 32
/** The same for the process of host halves, with its services. */
const LEAST_HALVES_MIB = 128

export const RESERVE_RUNS = 120

export const runLimitsSchema = z.strictObject({
  timeoutMs: z.number().positive().default(120_000).describe('The time budget of a run that asks for none.'),
  maxTimeoutMs: z
    .number()
    .positive()
    .max(LONGEST_TIMER_MS)
    .default(600_000)
    .describe('The ceiling at which every time budget is capped.'),
  outputBytes: z
    .int()
    .positive()
    .max(LARGEST_OUTPUT_BYTES)
    .default(67_108_864)
    .describe('The cap that the printed lines and the returned value share.'),
  heapMiB: z.int().min(16).default(512).describe("The ceiling of a program's heap."),
  memoryMiB: z
    .int()
    .min(LEAST_MEMORY_MIB)
    .optional()
    .describe(
      'The cap on the memory of a run or command, with all that it starts. Default: none. Linux only.',
    ),
  processes: z
    .int()
    .positive()
    .optional()
    .describe(
      'The cap on the processes of a run or command at one time, itself included. Default: none. Linux only.',
    ),
  concurrentRuns: z.int().positive().default(8).describe('How many runs overlap. The rest queue.'),
  reserveRuns: z
    .int()
    .min(0)
    .optional()
    .describe(
      'How many more runs may be live, so that no chat waits for the long runs of others. Default: 120, which only replace runs that wait for a person if concurrentRuns is set.',
    ),
  queuedRuns: z.int().min(0).default(1000).describe('How many runs of one chat may queue. More are refused.'),
  concurrentCalls: z
    .int()
    .positive()
    .default(64)
    .describe('How many calls of a run overlap. The rest queue.'),
  spares: z.int().min(0).max(16).default(2).describe('How many processes are started ahead for one access.'),
})
export type RunLimits = z.output<typeof runLimitsSchema>
export type RunLimitsInput = z.input<typeof runLimitsSchema>

/** Where host halves run: in the host's process, or in one for each chat. */
export const halvesPlaceSchema = z.enum(['host', 'process'])
export type HalvesPlace = z.infer<typeof halvesPlaceSchema>

export const halvesLimitsSchema = z.strictObject({
  syncMs: z
    .int()
    .positive()
    .max(LONGEST_TIMER_MS)
    .default(5000)
    .describe('How long a host half may run without waiting.'),
  halvesMiB: z
    .int()
    .min(LEAST_HALVES_MIB)
    .default(512)
    .describe("The cap on the memory of the process that runs a chat's host halves, where they have one."),
})

export const limitsSchema = runLimitsSchema.extend(halvesLimitsSchema.shape)
export type Limits = z.input<typeof limitsSchema>

/**
 * Parsed limits no longer show whether `concurrentRuns` was set. One that was stays the bound on runs at work, so only
 * the default brings a reserve with it.
 */
export function withDefaultReserve<Parsed extends Limits>(parsed: Parsed, isConcurrencySet: boolean): Parsed {
  return isConcurrencySet ? parsed : { ...parsed, reserveRuns: parsed.reserveRuns ?? RESERVE_RUNS }
}
