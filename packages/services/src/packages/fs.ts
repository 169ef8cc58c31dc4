import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Catalog, isRefusal, Refusal } from '@oda/error-catalog'
import type { Access, Scope, ServiceProvider } from '@oda/protocol'
import { decodeText, isWithin, onAbort } from '@oda/util/internal'
import type { Commons } from '../commons.js'
import { type Change, editText, writeText } from '../files/change.js'
import { asRefusal } from '../files/failure.js'
import { Guard } from '../files/guard.js'
import { type Info, infoAt, listFolder, unfollowed } from '../files/inspect.js'
import { defaultFileLimits } from '../files/limits.js'
import { createOperations, type Operation, type Operations } from '../files/operation.js'
import { readBytes, readText } from '../files/read.js'
import { checked } from './arguments.js'
import { fsDocs } from './docs.js'
import { fsSchemas } from './fs-arguments.js'
import { type AskedPolicy, narrowedMode } from './policy.js'
import { PackageWarnings } from './warnings.js'
import { Work } from './work.js'

/**
 * How long after a stop begins files can still be used. It goes by the clock because a half's cleanups may run
 * after those of this service, and saving state is what they are for.
 */
const CLEANUP_MS = 5000

export function fsService(access: Access, catalog: Catalog, commons: Commons): ServiceProvider {
  const operations = createOperations(access, catalog, defaultFileLimits, commons)
  return {
    description: "Read, list, write and edit files under the chat's access mode.",
    docs: fsDocs,
    open: scope => openFs(scope, access.workspace, operations, catalog),
  }
}

function openFs(scope: Scope, workspace: string, { access, perform }: Operations, catalog: Catalog): object {
  const work = new Work(scope, catalog, 'fs')
  let closesAt = performance.now() + CLEANUP_MS
  onAbort(scope.signal, () => (closesAt = performance.now() + CLEANUP_MS))
  const warnings = new PackageWarnings(scope, catalog)
  const notice = (text: string): void => warnings.notice(`fs: ${text}`)

  function during<T>(
    method: string,
    given: AbortSignal | undefined,
    task: (signal?: AbortSignal) => Promise<T>,
  ): Promise<T> {
    if (!scope.signal.aborted) return work.run(method, given, task)
    if (work.stopped && performance.now() > closesAt)
      throw new Refusal(catalog, 'SERVICE_STOPPED', { method })
    return task(given)
  }

  function read<T>(
    method: string,
    path: string,
    given: AbortSignal | undefined,
    task: (operation: Operation) => T | Promise<T>,
  ): Promise<T> {
    return during(method, given, signal =>
      perform('read', path, signal, async operation => task(operation), { notice }),
    )
  }

  async function change(
    method: string,
    args: { target: { path: string }; signal: AbortSignal | undefined; policy: AskedPolicy },
    task: (operation: Operation) => Promise<Change<{ path: string; operation?: string }>>,
  ): Promise<object> {
    const { target, policy } = args
    // A policy's root limits what may change, and has no say in where a relative path counts from.
    const path = policy?.workspaceRoot === undefined ? target.path : under(workspace, target.path)
    const { summary, version, before, after } = await during(method, args.signal, signal =>
      perform('change', path, signal, task, { notice, narrow: chat => narrowed(chat, policy, catalog) }),
    )
    const operation = summary.operation ?? 'update'
    return { operation, version, before: before ? decodeText(before) : null, after: decodeText(after) }
  }

  function realOf({ path }: { path: string }): string {
    try {
      return new Guard(access(), catalog).follow(path)
    } catch (error) {
      throw asRefusal(catalog, path, error)
    }
  }

  return {
    async resolve(path: unknown, options?: unknown) {
      const args = checked(catalog, 'fs.resolve', fsSchemas.locate, { path, options })
      const full = under(args.options?.cwd?.shown, args.path.shown)
      const targetKey = await read('fs.resolve', full, args.options?.signal, ({ target }) => target.real)
      return { targetKey, displayPath: resolve(workspace, full) }
    },
    async stat(target: unknown, signal?: unknown) {
      const args = checked(catalog, 'fs.stat', fsSchemas.read, { target, signal })
      return ifPresent(
        read('fs.stat', args.target.path, args.signal, found => infoAt(found.guard, found.target)),
      )
    },
    async lstat(path: unknown, options?: unknown, signal?: unknown) {
      const args = checked(catalog, 'fs.lstat', fsSchemas.locate, { path, options, signal })
      const full = under(args.options?.cwd?.shown, args.path.shown)
      const mayBeLink = !full.endsWith('/') && !['', '.', '..'].includes(basename(full))
      const look = (inParent: boolean): Promise<Info> =>
        read(
          'fs.lstat',
          inParent ? dirname(full) : full,
          args.signal ?? args.options?.signal,
          ({ guard, target }) => infoAt(guard, inParent ? unfollowed(guard, target, full) : target),
        )
      return ifPresent(
        look(mayBeLink).catch((error: unknown) => {
          // The workspace can be read although the folder that it is in cannot.
          if (isRefusal(error, 'FS_SANDBOX_DENIED') && error.params.reason === 'unreadable')
            return look(false)
          throw error
        }),
      )
    },
    async readText(target: unknown, signal?: unknown) {
      const args = checked(catalog, 'fs.readText', fsSchemas.read, { target, signal })
      return read('fs.readText', args.target.path, args.signal, operation => readText(operation, {}))
    },
    async readBytes(target: unknown, signal?: unknown, maxBytes?: unknown) {
      const args = checked(catalog, 'fs.readBytes', fsSchemas.read, { target, signal, maxBytes })
      return read('fs.readBytes', args.target.path, args.signal, operation =>
        readBytes(operation, args.maxBytes),
      )
    },
    async listDir(target: unknown, signal?: unknown) {
      const args = checked(catalog, 'fs.listDir', fsSchemas.read, { target, signal })
      const shown = resolve(workspace, args.target.shown)
      const entries = await read('fs.listDir', args.target.path, args.signal, listFolder)
      return entries.map(({ real, ...entry }) => ({
        ...entry,
        target: { targetKey: real, displayPath: join(shown, entry.name) },
      }))
    },
    async writeText(target: unknown, text: unknown, expected?: unknown, signal?: unknown, policy?: unknown) {
      const args = checked(catalog, 'fs.writeText', fsSchemas.write, {
        target,
        text,
        expected,
        signal,
        policy,
      })
      return change('fs.writeText', args, operation =>
        writeText(operation, args.text, args.expected?.version),
      )
    },
    async editText(target: unknown, edit: unknown, expected?: unknown, signal?: unknown, policy?: unknown) {
      const args = checked(catalog, 'fs.editText', fsSchemas.edit, { target, edit, expected, signal, policy })
      return change('fs.editText', args, operation => editText(operation, args.edit, args.expected?.version))
    },
    processPath: (target: unknown) =>
      realOf(checked(catalog, 'fs.processPath', fsSchemas.one, { target }).target),
    fileUrl: (target: unknown) =>
      pathToFileURL(realOf(checked(catalog, 'fs.fileUrl', fsSchemas.one, { target }).target)).href,
    contains(parent: unknown, child: unknown) {
      const args = checked(catalog, 'fs.contains', fsSchemas.two, { parent, child })
      return isWithin(realOf(args.child), realOf(args.parent))
    },
  }
}

/** Joins without normalising, because `..` after a link is the guard's to follow. An empty path stays invalid. */
function under(folder: string | undefined, path: string): string {
  return !folder || path === '' || isAbsolute(path) ? path : `${folder}/${path}`
}

function narrowed(chat: Access, policy: AskedPolicy, catalog: Catalog): Access {
  const root = policy?.workspaceRoot ? new Guard(chat, catalog).follow(policy.workspaceRoot) : chat.workspace
  return {
    ...chat,
    mode: narrowedMode(chat, policy),
    workspace: isWithin(root, chat.workspace) ? root : chat.workspace,
    readable: [chat.workspace, ...(chat.readable ?? [])],
  }
}

function ifPresent(info: Promise<Info>): Promise<Info | undefined> {
  return info.catch((error: unknown) => {
    if (isRefusal(error, 'FS_NOT_FOUND') || isRefusal(error, 'FS_NOT_DIRECTORY')) return undefined
    throw error
  })
}
