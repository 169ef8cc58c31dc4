import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { packageIdsSchema } from '@oda/protocol'
import { createOda, readPackageFolder } from '@oda/runtime'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const oda = await createOda({
  workspace: here('..'),
  mode: 'read-only',
  approve: question => question.kind === 'package',
})
const chat = oda.chat()
chat.subscribe(event => {
  if (event.type === 'run-started') console.log(`\n▸ ${event.title}\n`)
  if (event.type !== 'run-ended') return
  const { mode, backend, enforcement } = event.outcome.sandbox
  const calls = chat.controls.history().runs.at(-1)?.callCount
  console.log(
    `Calls: ${calls}; ${Math.round(event.durationMs)} ms; ${mode}, ${backend}, ${enforcement} enforcement\n`,
  )
})

/** Calls a tool as an agent would, and prints what the agent would read. */
async function call(name: string, args: object): Promise<unknown> {
  const result = await chat.call(name, args)
  if (result.isError) throw new Error(result.text)
  console.log(result.text)
  return result.value
}

await call('run_code', {
  description: 'Survey the packages of this repository',
  code: await readFile(here('programs/survey.ts'), 'utf8'),
})

console.log('\n▸ Define a package and start it\n')
const { idPrefix, ...outline } = await readPackageFolder(here('packages/outline'))
const first = packageIdsSchema.parse(await call('package_define', { ...outline, idPrefix }))
await call('package_run', { ...first, mode: 'run' })

const useIt = {
  description: "Call the package's tool from a program",
  code: `const headings = await tools.outline({ path: 'docs/programs.md' })
         return headings.map(heading => heading.title).join(' | ')`,
}
await call('run_code', useIt)

console.log('\n▸ Update it to drop the backticks from titles\n')
const { pluginId } = first
const host = outline.code.host?.replace('match[2].trim()', "match[2].replaceAll('`', '').trim()")
const second = packageIdsSchema.parse(await call('package_define', { ...outline, code: { host }, pluginId }))
await call('package_run', { ...second, mode: 'update' })
await call('run_code', useIt)

console.log('\n▸ Stop it\n')
await call('package_stop', { pluginId })
await oda.close()
