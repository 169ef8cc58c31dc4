import { messageOf } from '@oda/error-catalog'
import { checkJson } from '@oda/lossless-json'
import type { RunOutcome, RunRequest } from '@oda/protocol'
import type { Tables } from './calls/binding-table.js'
import { CallQueue, type UnfinishedCalls } from './calls/call-queue.js'
import type { Share } from './calls/flow.js'
import { PathFrames } from './calls/path-frames.js'
import { Connection } from './connection.js'
import { type Cause, type Ending, failed } from './ending.js'
import type { CompiledCache } from './imports/compiled-cache.js'
import { ImportedFiles } from './imports/imported-files.js'
import type { ReturnedValue } from './returned-value.js'
import type { RunDenials } from './run-denials.js'
import type { RunProcess } from './launcher.js'
import type { CatalogAndJson } from './catalog-and-json.js'
import type { RunLimits } from './limits.js'
import type { PreparedProgram } from './program/prepare-program.js'
import type { CallFrame, ChildFrame, CompileFrame, HostFrame, Outgoing, SourceFrame } from './wire/frames.js'
import { MAX_BODY_BYTES, MAX_PART_BYTES, MIN_PART_BYTES, PROTOCOL_VERSION } from './wire/framing.js'
import { MOST_SOURCE_BYTES } from './wire/source-files.js'

/** A call whose arguments the child refused has no body. */
const NO_ARGUMENTS = { value: null, bytes: 0, fault: undefined }
const NOTHING_OMITTED = { paths: [], bytes: 0 }
/** JSON takes up to six bytes for one of a source. */
const MOST_SOURCE_JSON = 6 * MOST_SOURCE_BYTES + 2

/** What a run's process is given to do. */
export interface Job extends CatalogAndJson {
  readonly program: PreparedProgram
  readonly compiledFiles: CompiledCache
  readonly tables: Tables
  readonly limits: RunLimits
  readonly share: Share
  readonly onValueText: RunRequest['onValueText']
  readonly onDenied?: RunRequest['onDenied']
}

/** The frames that the host exchanges with one process, from `start` to the frame that ends the run. */
export class Conversation {
  readonly closed: Promise<void>
  readonly #denials: RunDenials
  readonly #job: Job
  readonly #ending: Ending<Cause>
  readonly #connection: Connection
  readonly #calls: CallQueue
  readonly #paths: PathFrames
  readonly #valueBytes: number
  #files: ImportedFiles | undefined
  /** The parts of the returned value that have come ahead. */
  #parts: ReturnedValue | undefined
  #started = false
  #lastCallId = 0

  constructor(child: RunProcess, job: Job, ending: Ending<Cause>, denials: RunDenials) {
    this.#denials = denials
    this.#job = job
    this.#ending = ending
    this.#valueBytes = Math.min(job.limits.outputBytes, MAX_BODY_BYTES)
    this.#paths = new PathFrames(job.tables)
    this.#connection = new Connection(
      child.channel,
      {
        frame: (frame, body, headBytes) => this.#receive(frame, body, headBytes),
        broken: message => this.#reach(failed('protocol', message)),
        drained: () => this.#calls.advance(),
      },
      job,
    )
    this.#calls = new CallQueue(
      {
        answer: frame => this.#send(frame),
        isCongested: () => this.#connection.isCongested,
        hold: held => this.#connection.hold(held),
      },
      job,
      job.limits.concurrentCalls,
      job.share,
    )
    this.closed = this.#connection.closed
    const start: HostFrame = { type: 'start', version: PROTOCOL_VERSION, valueBytes: this.#valueBytes }
    if (child.sendsParts) start.parts = true
    this.#send({ head: JSON.stringify(start), body: JSON.stringify(job.program.code) })
  }

  /** Until this is true, none of the program has run. */
  get started(): boolean {
    return this.#started
  }

  /** The part of the outcome that a `returned` frame makes. */
  async readReturned(returned: ReturnedValue): Promise<Pick<RunOutcome, 'value' | 'failure'>> {
    try {
      if (returned.bytes === 0) return {}
      const value = await this.#connection.readReturned(returned)
      const { json, catalog } = this.#job
      // Reading has ruled out all that the standard check refuses, so only a replaced one needs the time.
      const fault = json.checkJson === checkJson ? undefined : json.checkJson(value)
      if (fault)
        return {
          failure: failed('invalid-output', catalog.message('COMPLETION_NOT_LOSSLESS', fault)).failure,
        }
      // A string is shown as it is, so nobody needs its JSON.
      if (typeof value === 'object') this.#job.onValueText?.(returned.text())
      return { value }
    } catch (error) {
      return { failure: failed('protocol', messageOf(error)).failure }
    }
  }

  /** Returns the calls that had not finished. */
  end(): UnfinishedCalls {
    this.#connection.stopListening()
    this.#files?.close()
    return this.#calls.end()
  }

  #reach(cause: Cause): void {
    this.#connection.stopListening()
    this.#ending.reach(cause)
  }

  /** A call may have changed a table, and the program must see that along with the answer. */
  #send(frame: Outgoing): void {
    try {
      this.#paths.sendChanged(this.#connection.send)
      this.#connection.send(frame)
    } catch (error) {
      this.#reach(failed('exception', messageOf(error)))
    }
  }

  #receive(frame: ChildFrame, body: Buffer, headBytes: number): void {
    const { catalog, program } = this.#job
    if (this.#started === (frame.type === 'started')) {
      throw this.#connection.malformed(`a ${frame.type} frame came out of turn`)
    }
    switch (frame.type) {
      case 'started':
        this.#started = true
        return
      case 'call':
        return this.#call(frame, body, headBytes)
      case 'compile':
      case 'source':
        return this.#file(frame, body)
      case 'denied':
        return this.#denials.addFile(frame)
      case 'unreached':
        return this.#denials.addSocket(frame)
      case 'command':
        return this.#denials.addCommand(frame)
      case 'part':
        return this.#part(body)
      case 'returned':
        return this.#reach(this.#returned(body, frame.followsParts))
      case 'oversized-value':
        return this.#reach(this.#oversized())
      case 'invalid-value':
        return this.#reach(failed('invalid-output', catalog.message('COMPLETION_NOT_LOSSLESS', frame.fault)))
      case 'threw':
        return this.#reach(
          failed('exception', program.explain(frame, this.#job.tables, this.#files?.sources)),
        )
      case 'unrenderable':
        return this.#reach(failed('exception', catalog.message('THROWN_UNRENDERABLE', {})))
    }
  }

  #call(frame: CallFrame, body: Buffer, headBytes: number): void {
    const table = this.#job.tables.get(frame.global)
    if (!table) throw this.#connection.malformed('a call names a binding that the run was not given')
    if (frame.id !== ++this.#lastCallId) throw this.#connection.malformed('a call has an id out of sequence')
    const end = body.length - (frame.omittedBytes ?? 0)
    if (end < 0) throw this.#connection.malformed('a call has fewer bytes than it says')
    const [args, nested] = frame.omittedBytes
      ? [body.subarray(0, end), this.#connection.readOmitted(body.subarray(end))]
      : [body, NOTHING_OMITTED]
    const { value, bytes, fault } = frame.fault ? NO_ARGUMENTS : this.#connection.readArguments(args)
    const omitted = frame.omitted ? [...frame.omitted.map(name => [name]), ...nested.paths] : nested.paths
    if (fault) frame.fault = fault
    // A head of many short names takes several times its length once parsed.
    this.#calls.add({ frame, table, args: value, omitted }, bytes + nested.bytes + headBytes * 8)
  }

  #file(frame: CompileFrame | SourceFrame, body: Buffer): void {
    const files = (this.#files ??= new ImportedFiles(this.#job.catalog, this.#job.compiledFiles))
    if (files.isBusy)
      throw this.#connection.malformed(`a ${frame.type} frame came before the last was answered`)
    const fits = body.length > 0 && body.length <= MOST_SOURCE_JSON
    const source = fits ? this.#connection.readText(body) : undefined
    if (frame.type === 'source') files.keep(frame, source)
    else void files.compile(frame, source).then(answer => this.#send(answer))
  }

  #part(body: Buffer): void {
    if (body.length < MIN_PART_BYTES || body.length > MAX_PART_BYTES)
      throw this.#connection.malformed('a part is shorter than 1 KiB or longer than 1 MiB')
    const value = (this.#parts ??= this.#connection.beginReturned())
    if (value.bytes + body.length > this.#valueBytes) return this.#reach(this.#oversized())
    value.addPart(body)
  }

  #returned(body: Buffer, followsParts = false): Cause {
    const value = followsParts ? this.#parts : this.#connection.beginReturned()
    if (!value) throw this.#connection.malformed('a value follows parts that were not sent')
    if (value.bytes + body.length > this.#valueBytes) return this.#oversized()
    value.addLast(body)
    return { type: 'returned', value }
  }

  #oversized(): Cause {
    return failed('output-limit', this.#job.catalog.message('RUN_OUTPUT_LIMIT', { bytes: this.#valueBytes }))
  }
}
