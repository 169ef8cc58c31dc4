import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { configJsonSchema } from '@oda/mcp/config'
import { root } from '../root.js'
import { errorsPage } from './errors-page.js'

writeFileSync(join(root, 'docs/errors.md'), errorsPage())
writeFileSync(
  join(root, 'packages/mcp/config.schema.json'),
  `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
)
