import * as z from 'zod'
import { accessModeSchema } from './access.js'

/** A command that goes on after the `bash` call that started it. */
export const jobStatusSchema = z.object({
  jobId: z.string(),
  command: z.string().describe('Shortened if it is long.'),
  mode: accessModeSchema,
  state: z.enum(['running', 'exited', 'stopped', 'timed-out']),
  exitCode: z.int().optional().describe('Present once it has exited.'),
  startedAt: z.number(),
  durationMs: z.number().optional().describe('Absent while it runs.'),
})
export type JobStatus = z.infer<typeof jobStatusSchema>

/** The person's side of a chat's jobs. An unknown id is refused. */
export interface JobControls {
  /** The running jobs and the latest that ended, oldest first. */
  list(): JobStatus[]
  /** All that is kept, whatever the agent has read. */
  output(jobId: string): { stdout: string; stderr: string }
  /** Resolves once the job and all that it started are gone. */
  stop(jobId: string): Promise<void>
}
