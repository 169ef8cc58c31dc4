import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createOda } from '@oda/runtime'
import { root } from '../root.js'
import { packageSurface } from './package-surface.js'

export const SURFACE_FOLDER = join(root, 'surface')

/** Everything that users write programs against, by the name of its file in `SURFACE_FOLDER`. */
export async function publicSurface(): Promise<Record<string, string>> {
  const packages = join(root, 'packages')
  return {
    ...Object.fromEntries(
      readdirSync(packages).map(name => [`${name}.txt`, packageSurface(join(packages, name))]),
    ),
    'oda-command.txt': commandSurface([]),
    'tools-of-a-chat.txt': await toolSurface(),
  }
}

/** The usage line and own flags of a command, then those of its subcommands. */
function commandSurface(words: readonly string[]): string {
  const command = [join(root, 'packages/cli/bin/oda.js'), ...words, '--help']
  const sections = execFileSync(process.execPath, command, { encoding: 'utf8' }).split('\n\n')
  const terms = (heading: string): string[] =>
    sections.find(section => section.startsWith(heading))?.match(/(?<=^ {2})\S+(?: \S+)*/gm) ?? []
  const subcommands = terms('Commands:').flatMap(term => term.match(/^(?!help\b)\S+/) ?? [])
  return [
    [sections[0], ...terms('Options:'), ''].join('\n  ').trimEnd(),
    ...subcommands.map(name => commandSurface([...words, name]).trimEnd()),
    '',
  ].join('\n')
}

/** The built-in tools' names and arguments. Their descriptions may be reworded. */
async function toolSurface(): Promise<string> {
  const oda = await createOda({ limits: { spares: 0 } })
  const tools = oda.chat().tools()
  await oda.close()
  const unlessProse = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? undefined : value
  return tools
    .map(({ name, inputSchema }) => `${name} ${JSON.stringify(inputSchema, unlessProse)}\n`)
    .toSorted()
    .join('')
}
