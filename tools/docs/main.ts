import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { configJsonSchema } from '@oda/config'
import { root } from '../root.js'
import { errorsPage } from './errors-page.js'
import { halvesPage } from './halves-page.js'

writeFileSync(join(root, 'docs/errors.md'), errorsPage())
writeFileSync(join(root, 'docs/halves-protocol.md'), halvesPage())
// `@oda/mcp` keeps a copy, because released configs name it in their `$schema`.
for (const name of ['config', 'mcp'])
  writeFileSync(
    join(root, 'packages', name, 'config.schema.json'),
    `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
  )
