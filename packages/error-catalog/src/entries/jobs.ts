import { entry, fixedEntry } from '../entry.js'
import { count, quote } from './services.js'

export const jobEntries = {
  JOB_UNKNOWN: entry<{ jobId: string; kept: readonly string[] }>({
    message: ({ jobId, kept }) =>
      `this chat has no job ${quote(jobId)}. ${kept.length > 0 ? `It keeps ${kept.join(', ')}.` : 'Start one with bash and background: true.'}`,
    fix: 'Use the jobId that bash gave in this chat.',
    example: { jobId: 'job-9', kept: ['job-1'] },
  }),
  JOBS_TOO_MANY: entry<{ running: readonly string[] }>({
    message: ({ running }) =>
      `this chat already runs ${running.length} jobs, which is the limit: ${running.join(', ')}. End one with job_stop. Nothing was started.`,
    fix: 'Stop a job that is no longer needed.',
    example: { running: ['job-1', 'job-2'] },
  }),
  JOBS_HOST_FULL: fixedEntry(
    'the chats of this host together run as many jobs as it allows. End one with job_stop, try again later, or run the command without background. Nothing was started.',
    'Stop jobs that are no longer needed, or close their chats.',
  ),
  JOB_PATTERN_INVALID: entry<{ detail: string }>({
    message: ({ detail }) => `waitFor cannot be used: ${detail}. The job's output is still unread.`,
    fix: 'Give a simple JavaScript regular expression, with a backslash before each literal ( [ or +.',
    example: { detail: 'Invalid regular expression: /(/m: Unterminated group' },
  }),
  JOB_OUTPUT_DROPPED: entry<{ limit: number }>({
    message: ({ limit }) =>
      `Some output was dropped unread: a job keeps the last ${count(limit)} bytes of each stream. To keep all of it, send it to a file.`,
    fix: 'Read more often, or redirect the output.',
    example: { limit: 1_048_576 },
  }),
  JOB_WAIT_OVER: entry<{ timeoutMs: number; wasRead: boolean }>({
    message: ({ timeoutMs, wasRead }) =>
      `The wait ended after ${count(timeoutMs)} ms, and the job still runs.${wasRead ? ' waitFor matches output that was read earlier, but only new output counts.' : ''}`,
    fix: 'Call job_output again, or with a longer timeoutMs.',
    example: { timeoutMs: 30_000, wasRead: false },
  }),
  COMMAND_LEFT_NOTHING_RUNNING: fixedEntry(
    'What a command puts in the background ends when the command does. To keep it running, call bash with background: true, and without & or nohup.',
    'Start it as a job, in the foreground of that job.',
  ),
}
