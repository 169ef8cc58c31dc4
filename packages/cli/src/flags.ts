import { withShellPaths } from '@oda/config/internal'
import { type AccessMode, accessModeSchema, type BackendChoice, backendChoiceSchema } from '@oda/protocol'
import { type Command, Option } from 'commander'
import { appLog } from './terminal/output.js'

/** The flags that every command takes. */
export interface SharedFlags {
  readonly workspace?: string
  readonly mode?: AccessMode
  readonly allowNetwork?: boolean
  readonly backend?: BackendChoice
  readonly yes?: boolean
  readonly config?: string
  readonly package?: readonly string[]
}

/** An MCP client starts Oda without a shell, so `~`, `$HOME` and `${HOME}` arrive as they were typed. */
function asPath(typed: string): string {
  return withShellPaths(
    typed.replace(/^\$\{(?:env:)?([A-Z_]+)\}(?=\/|$)/, '$$$1').replace(/^\$\{userHome\}/, '~'),
    process.env,
  )
}

/** Configs are not merged, so the restrictions of an earlier one would be lost without a word. */
function lastConfig(typed: string, earlier: string | undefined): string {
  const file = asPath(typed)
  if (earlier !== undefined && earlier !== file)
    appLog(`warning: only the last --config is read, so ${earlier} is ignored.`)
  return file
}

export function addSharedFlags(program: Command): void {
  program
    .option('--config <file>', 'the config (default: oda/config.json in your config folder)', lastConfig)
    .option('--workspace <dir>', 'the folder to work in (default: the current one)', asPath)
    .addOption(
      new Option('--mode <mode>', 'what may be changed; read-only unless set').choices(
        accessModeSchema.options,
      ),
    )
    .option('--allow-network', 'let programs and commands use the network')
    .addOption(
      new Option('--backend <name>', 'the sandbox backend; auto unless set').choices(
        backendChoiceSchema.options,
      ),
    )
    .option(
      '--package <dir>',
      'start the package in this folder; may be repeated',
      (dir, dirs: string[] | undefined) => [...(dirs ?? []), asPath(dir)],
    )
    .option('-y, --yes', 'answer yes to tool and package questions, never to wider access')
}
