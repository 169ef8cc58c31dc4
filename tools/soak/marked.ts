import { randomInt } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'

export interface Marked {
  readonly pid: number
  readonly parent: number
  readonly argv: readonly string[]
}

/**
 * A process keeps its resource limits when it loses its parent, group and variables. Linux ignores the limit on the
 * resident set, so a random value there, in KiB, marks a process and all that it starts, and nothing else.
 */
export const newMark = (): number => randomInt(2 ** 40, 2 ** 41)

/** `argv` behind a shell that sets the mark and then becomes it. */
export function withMark(mark: number, argv: readonly string[]): string[] {
  return ['/bin/sh', '-c', `ulimit -S -m ${mark} && exec "$@"`, 'soak', ...argv]
}

/** The living processes that carry `mark`, apart from this one. */
export function marked(mark: number): Marked[] {
  const line = new RegExp(`^Max resident set +${mark * 1024} `, 'm')
  return readdirSync('/proc')
    .map(Number)
    .filter(pid => pid > 0 && pid !== process.pid && line.test(read(pid, 'limits')))
    .flatMap(pid => {
      const stat = read(pid, 'stat')
      const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      if (stat === '' || state === 'Z' || state === 'X') return []
      return { pid, parent: Number(parent), argv: read(pid, 'cmdline').split('\0').slice(0, -1) }
    })
}

/** Whether it is the process of a run or a spare, and not a launcher on the way to one. */
export const isRunProcess = ({ argv }: Marked): boolean =>
  argv.length === 3 && argv[2]?.endsWith('run-child.cjs') === true

export const describe = ({ pid, argv }: Marked): string => `process ${pid}: ${argv.join(' ').slice(-120)}`

export function kill(processes: readonly Marked[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL')
    } catch {
      // It has gone by itself.
    }
  }
}

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch (error) {
    // Any other error would pass for a process that is gone.
    if (/^(ENOENT|ESRCH|EACCES|EPERM)\b/.test((error as Error).message)) return ''
    throw error
  }
}
