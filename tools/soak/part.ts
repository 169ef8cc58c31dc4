import { backendChoiceSchema } from '@oda/protocol'
import type { OdaOptions } from '@oda/runtime'
import * as z from 'zod'
import type { Rig } from './rig.js'

/** What the command tells the host that it starts for one part on one backend. */
export const settingSchema = z.object({
  part: z.string(),
  backend: backendChoiceSchema,
  seed: z.string(),
  short: z.boolean(),
  mark: z.int(),
  /** Holds `disk`, for the workspace, and `temp`, the host's `TMPDIR`. */
  folder: z.string(),
})
export type Setting = z.infer<typeof settingSchema>

export const reportSchema = z.object({ problems: z.array(z.string()), figures: z.array(z.string()) })
export type Report = z.infer<typeof reportSchema>

export interface Part {
  /** How many rounds follow the warm-up. Memory is compared between the first and the last. */
  readonly rounds: { readonly short: number; readonly full: number }
  /** A command that sets the scene for the host, and then becomes the arguments that follow it. */
  readonly wrapper?: (folder: string) => string[]
  readonly allowHosts?: readonly string[]
  readonly halves?: OdaOptions['halves']
  readonly limits?: OdaOptions['limits']
  /** Throws if the product misbehaves. */
  round(rig: Rig): Promise<void>
}
