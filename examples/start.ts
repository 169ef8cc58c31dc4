import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { type CallResult, createOda } from '@oda/runtime'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

function show(result: CallResult): void {
  console.log(result.text)
  if (result.isError) process.exitCode = 1
}

const oda = await createOda({ workspace: here('..'), mode: 'read-only' })
const chat = oda.chat()
chat.subscribe(event => {
  if (event.type === 'run-started') console.log(`\n▸ ${event.title}\n`)
  if (event.type !== 'run-ended') return
  const { mode, backend, enforcement } = event.outcome.sandbox
  const calls = chat.controls.history().runs.at(-1)?.callCount
  console.log(
    `${calls} calls in ${Math.round(event.durationMs)} ms; ${mode}, ${backend}, ${enforcement} enforcement\n`,
  )
})

show(
  await chat.call('run_code', {
    description: 'Survey the packages of this repository',
    code: await readFile(here('programs/survey.ts'), 'utf8'),
  }),
)

await oda.close()
