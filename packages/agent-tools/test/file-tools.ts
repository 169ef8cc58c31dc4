import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { defaultCatalog } from '@oda/error-catalog'
import { createFiles, type FilesOptions } from '@oda/services'
import { onTestFinished } from 'vitest'
import type * as z from 'zod'
import { changingWith } from '../src/files/changing.js'
import { editFileTool } from '../src/files/edit-file.js'
import { listFilesTool } from '../src/files/list-files.js'
import { readFileTool } from '../src/files/read-file.js'
import { searchFilesTool } from '../src/files/search-files.js'
import { writeFileTool } from '../src/files/write-file.js'

export const hex = (digits: string) => Buffer.from(digits.replaceAll(' ', ''), 'hex')
export const latin1 = (text: string) => Buffer.from(text, 'latin1')

/** The five file tools, in a temp workspace that holds `tree`. */
export function fileTools(
  tree: Record<string, string | Uint8Array> = {},
  { limits, hidden = [] }: { limits?: FilesOptions['limits']; hidden?: string[] } = {},
) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'oda-file-tools-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const at = (path: string) => join(root, 'ws', path)
  mkdirSync(at('.'))
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(at(path)), { recursive: true })
    writeFileSync(at(path), content)
  }
  const access = {
    mode: 'workspace-write',
    workspace: at('.'),
    network: 'deny',
    hidden: hidden.map(at),
  } as const
  const files = createFiles({ access, limits })
  const changing = changingWith({ filesIn: () => files, access, catalog: defaultCatalog, modeFor: undefined })

  /** Gives the value or the error's message, and the notices. */
  const caller = makeTool => async (given: object) => {
    const tool = makeTool(files)
    const notices: string[] = []
    const context = { signal: new AbortController().signal, callId: '1', notice: text => notices.push(text) }
    const args = (tool.inputSchema as z.ZodType).parse(given)
    return tool.execute(args, context).then(
      value => ({ value, notices }),
      error => ({ error: error.message, notices }),
    )
  }
  const search = caller(searchFilesTool)
  return {
    at,
    bytes: (path: string) => readFileSync(at(path)),
    read: caller(readFileTool),
    write: caller(() => writeFileTool(changing)),
    edit: caller(() => editFileTool(changing)),
    list: caller(listFilesTool),
    search,
    /** A search whose matches are given as `path:line`. */
    find: async (args: object) => {
      const { value, ...rest } = await search(args)
      return { found: value?.map(({ path, line }) => `${path}:${line}`), ...rest }
    },
  }
}
