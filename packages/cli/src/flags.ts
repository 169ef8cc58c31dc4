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

/** Configs are not merged, so the restrictions of an earlier one would be lost without a word. */
function lastConfig(file: string, earlier: string | undefined): string {
  if (earlier !== undefined && earlier !== file)
    appLog(`warning: only the last --config is read, so ${earlier} is ignored.`)
  return file
}

export function addSharedFlags(program: Command): void {
  program
    .option('--config <file>', 'the config (default: oda/config.json in your config folder)', lastConfig)
    .option('--workspace <dir>', 'the folder to work in (default: the current one)')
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
      (dir, dirs: string[] | undefined) => [...(dirs ?? []), dir],
    )
    .option('-y, --yes', 'answer yes to tool and package questions, never to wider access')
}
