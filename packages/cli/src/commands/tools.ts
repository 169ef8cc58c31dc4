import type { Chat } from '@oda/runtime'
import type { Command } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { withSession } from '../session.js'
import { printJson, printResult } from '../terminal/output.js'

interface ToolsFlags extends SharedFlags {
  readonly json?: boolean
}

const MOST_DESCRIBED = 5

const EXAMPLES = `
Examples:
  oda tools                list every tool that a program can call
  oda tools edit a file    show the TypeScript declarations of the best matches
  oda tools read_file      show one tool`

export function addToolsCommand(program: Command, finish: Finish): void {
  const command = program
    .command('tools')
    .description('list the tools, or search them and show their declarations')
    .argument('[query...]', 'words to search for, or the name of a tool')
    .option('--json', "print the tools' names, descriptions and input schemas as JSON")
    .addHelpText('after', EXAMPLES)
  command.action(async (words: string[]) => {
    const flags = command.optsWithGlobals<ToolsFlags>()
    finish(
      await withSession(flags, async session =>
        showTools(await session.openChat({ toolMode: 'direct' }), words.join(' '), flags),
      ),
    )
  })
}

async function showTools(chat: Chat, query: string, flags: ToolsFlags): Promise<number> {
  await chat.toolsArrived()
  const offered = new Map(chat.tools().map(tool => [tool.name, tool]))
  const limit = offered.has(query) ? 1 : MOST_DESCRIBED
  const search = await chat.call('tool_search', query ? { query, limit } : { query })
  if (search.isError) throw new Error(search.text)
  const found = search.value as { name: string; call: string; description: string }[]
  // A saved program is found by a query and declared, but it is no tool to list.
  const matches = query && !flags.json ? found : found.filter(match => match.call.startsWith('tools'))
  const names = matches.map(match => match.name)
  if (flags.json) {
    printJson(names.map(name => offered.get(name)))
  } else if (matches.length === 0) {
    process.stderr.write('No tool matches. "oda tools" lists them all.\n')
  } else if (query) {
    printResult((await chat.call('tool_describe', { names })).text)
  } else {
    const width = Math.max(...names.map(name => name.length))
    const firstSentence = (text: string): string => text.split(/(?<=\.) /, 1)[0] ?? ''
    printResult(
      matches.map(match => `${match.name.padEnd(width)}  ${firstSentence(match.description)}`).join('\n'),
    )
  }
  return matches.length > 0 ? EXIT_OK : EXIT_FAILED
}
