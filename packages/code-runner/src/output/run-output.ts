import type { LogLevel } from '@oda/protocol'
import type { RunProcess } from '../launcher.js'
import { CLOSE_MARK, lineMarks, STDERR_MARK } from '../wire/marks.js'
import { CrashReport } from './crash-report.js'
import { MarkedStream, type MarkSink } from './marked-stream.js'
import type { PrintedLines } from './printed-lines.js'

const levelsByMark = new Map<string, LogLevel>(
  Object.entries(lineMarks).map(([level, mark]) => [mark, level as LogLevel]),
)

/** Gets the text outside any mark, which is where a command that inherited the stream writes. */
type UnmarkedText = (stream: 'stdout' | 'stderr', text: string) => void

/** Turns the child's stdout and stderr into printed lines. */
export class RunOutput {
  readonly crashReport: CrashReport
  readonly #streams: readonly MarkedStream[]

  constructor(child: RunProcess, lines: PrintedLines, unmarked: UnmarkedText) {
    const crashReport = new CrashReport(text => lines.appendStream('stderr', text))
    const stdout = new MarkedStream(child.stdout, stdoutSink(lines, unmarked))
    const stderr = new MarkedStream(
      child.stderr,
      {
        text(text) {
          unmarked('stderr', text)
          crashReport.write(text)
        },
        mark: () => false,
        barrier: () => crashReport.release(),
      },
      stdout,
    )
    this.crashReport = crashReport
    this.#streams = [stdout, stderr]
  }

  get drained(): Promise<unknown> {
    return Promise.all(this.#streams.map(stream => stream.drained))
  }

  /** Passes on what has arrived, without waiting for more. */
  close(): void {
    for (const stream of this.#streams) stream.close()
  }
}

function stdoutSink(lines: PrintedLines, unmarked: UnmarkedText): MarkSink {
  let inside: LogLevel | 'stdout' | 'stderr' = 'stdout'
  return {
    barrier: () => {},
    text(text) {
      if (inside === 'stdout') unmarked(inside, text)
      if (inside === 'stdout' || inside === 'stderr') lines.appendStream(inside, text)
      else lines.append('console', inside, text)
    },
    mark(character) {
      const level = levelsByMark.get(character)
      if (!level && character !== CLOSE_MARK && character !== STDERR_MARK) return false
      if (inside !== 'stdout' && inside !== 'stderr') {
        // An empty line has had no text to open it.
        lines.append('console', inside, '')
        lines.close()
      }
      inside = level ?? (character === STDERR_MARK ? 'stderr' : 'stdout')
      return true
    },
  }
}
