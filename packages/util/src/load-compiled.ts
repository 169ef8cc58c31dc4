import { isAscii } from 'node:buffer'
import { accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'

const CHECKSUM_BYTES = 4

export interface Loaded {
  readonly exports: unknown
  /** Keeps what has been compiled so far for the next start, unless this start already had it. Never throws. */
  readonly keepCompiled: () => void
}

/**
 * Loads a bundle, with the code that V8 compiled for the same `use` at an earlier start. That saves about a quarter of
 * `oda run`. Each script of the bundle evaluates to a function of `module`, `require` and the script's URL.
 *
 * That code runs unconfined, so it is kept in the bundle's own folder and nowhere else: whoever can change it there can
 * change the bundle too. Node's own compile cache lies in the temp folder, where a program may be allowed to write.
 */
export function loadCompiled(entry: string, use: string): Loaded {
  const folder = dirname(entry)
  const nodeRequire = createRequire(entry)
  const modules = new Map<string, { exports: unknown }>()
  const unkept: (() => void)[] = []

  function require(specifier: string): unknown {
    if (!specifier.startsWith('./')) return nodeRequire(specifier)
    const name = basename(specifier)
    return (modules.get(name) ?? load(name)).exports
  }

  function load(name: string): { exports: unknown } {
    const filename = join(folder, name)
    const source = readFileSync(filename)
    const cacheFile = join(folder, 'compiled', name, `${use}-${process.version}-${process.arch}`)
    const cachedData = readCache(cacheFile, source)
    const text = source.toString(isAscii(source) ? 'latin1' : 'utf8')
    const script = new Script(text, { filename, ...(cachedData && { cachedData }) })
    if (!cachedData || script.cachedDataRejected) unkept.push(() => writeCache(cacheFile, source, script))
    const module = { exports: {} }
    modules.set(name, module)
    const evaluate = script.runInThisContext() as (...scope: unknown[]) => void
    evaluate(module, require, pathToFileURL(filename).href)
    return module
  }

  return {
    exports: load(basename(entry)).exports,
    keepCompiled() {
      for (const keep of unkept.splice(0)) keep()
    },
  }
}

/** V8 would run damaged code, and code made from another source of the same length. So a cache starts with this. */
function checksumOf(source: Buffer, code: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES)
  checksum.writeUInt32LE(crc32(code, crc32(source)))
  return checksum
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(path)
    const code = cache.subarray(CHECKSUM_BYTES)
    return checksumOf(source, code).equals(cache.subarray(0, CHECKSUM_BYTES)) ? code : undefined
  } catch {
    return undefined
  }
}

function writeCache(path: string, source: Buffer, script: Script): void {
  const draft = `${path}.${process.pid}`
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o755 })
    accessSync(dirname(path), constants.W_OK)
    try {
      const code = script.createCachedData()
      writeFileSync(draft, Buffer.concat([checksumOf(source, code), code]), { mode: 0o644 })
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch {
    // An install that this user may not write to is compiled at every start.
  }
}
