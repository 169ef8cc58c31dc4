import type { BindingPath } from '@oda/protocol'
import type { HostFrame } from '../wire/frames.js'
import { encodeFrame } from '../wire/framing.js'
import type { Tables } from './binding-table.js'

type Paths = readonly BindingPath[]

/** A table returns the same array until it changes, so one encoding serves many runs. */
const encoded = new WeakMap<Paths, { readonly global: string; readonly frame: Buffer }>()

/** Keeps a child's list of what it can call in step with the tables. */
export class PathFrames {
  readonly #tables: Tables
  readonly #sent = new Map<string, Paths>()

  constructor(tables: Tables) {
    this.#tables = tables
  }

  sendChanged(send: (frame: Buffer) => void): void {
    for (const [global, table] of this.#tables) {
      const paths = table.paths()
      if (this.#sent.get(global) === paths) continue
      this.#sent.set(global, paths)
      send(frameOf(global, paths))
    }
  }
}

function frameOf(global: string, paths: Paths): Buffer {
  const known = encoded.get(paths)
  if (known?.global === global) return known.frame
  const frame = encodeFrame(
    JSON.stringify({ type: 'paths', global } satisfies HostFrame),
    JSON.stringify(paths),
  )
  encoded.set(paths, { global, frame })
  return frame
}
