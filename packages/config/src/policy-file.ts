import type { Catalog } from '@oda/error-catalog'
import type { PolicyRules, ToolPolicy } from '@oda/protocol'
import { type ConfigFile, editConfig } from './edit-config.js'
import { editJson } from './edit-json.js'
import { valueAt } from './keys.js'
import { configSchema, fileSchema } from './schema.js'
import { SERVER_LISTS } from './server-lists.js'
import { SettingsFile } from './settings.js'

/** What a config says, as far as that can be told without filling in its variables. */
export interface WrittenConfig {
  readonly policy: PolicyRules
  /** Those of the APIs too. */
  readonly serverNames: readonly string[]
  /** Oda's other settings as they are written, by their keys with dots between. */
  readonly others: Readonly<Record<string, unknown>>
}

const OTHER_KEYS = [
  ...Object.keys(configSchema.shape).flatMap(key => (key === 'policy' ? [] : [[key]])),
  ...SERVER_LISTS,
]

/** Throws a refusal that gives the line and column of each mistake. */
export function parseWrittenConfig(text: string, path: string, catalog: Catalog): WrittenConfig {
  const file = new SettingsFile(text, path, catalog)
  const { policy, mcpServers, servers, apis } = file.parse(fileSchema)
  return {
    policy,
    serverNames: Object.keys({ ...mcpServers, ...servers, ...apis }),
    others: Object.fromEntries(OTHER_KEYS.map(keys => [keys.join('.'), valueAt(file.value, keys)])),
  }
}

export interface RulesRequest extends ConfigFile {
  /** The new policy of each pattern. `undefined` removes its rule. */
  readonly changes: ReadonlyMap<string, ToolPolicy | undefined>
  /** Sees the config just before it is changed, and may throw to leave it as it is. */
  readonly vet?: (before: WrittenConfig) => void
}

/** Changes the rules in the config, which is made if it is missing. Resolves to the config as it was before. */
export async function writePolicyRules({ changes, vet, ...file }: RulesRequest): Promise<WrittenConfig> {
  const parse = (text: string): WrittenConfig => parseWrittenConfig(text, file.path, file.catalog)
  const missingIn = ({ policy }: WrittenConfig): [string, ToolPolicy | undefined][] =>
    [...changes].filter(([pattern, rule]) => policy[pattern] !== rule)
  const { before } = await editConfig(file, {
    edit(text) {
      const config = parse(text)
      vet?.(config)
      return missingIn(config).reduce(
        (written, [pattern, rule]) => editJson(written, ['policy', pattern], rule),
        text,
      )
    },
    lost(text) {
      const [missing] = missingIn(parse(text))
      return missing && `the rule for ${JSON.stringify(missing[0])}`
    },
  })
  return parse(before)
}
