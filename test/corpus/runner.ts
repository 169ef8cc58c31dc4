// Stands in for the runner's own module, by an alias in vitest.config.ts, to see the programs that run without a chat.
import { createCodeRunner as create } from '../../packages/code-runner/src/create-code-runner.ts'
import { keep } from './keep.js'

export * from '../../packages/code-runner/src/create-code-runner.ts'

const pathsOf = (bindings, start = []) =>
  Object.entries(bindings).flatMap(([name, member]) =>
    typeof member === 'function' ? [[...start, name]] : pathsOf(member, [...start, name]),
  )

export function createCodeRunner(options) {
  const runner = create(options)
  return {
    ...runner,
    async run(request) {
      const outcome = await runner.run(request)
      if (!outcome.failure && !request.tables)
        keep({
          program: request.program,
          tools: pathsOf(request.bindings?.tools ?? {}).map(path => ({ path })),
        })
      return outcome
    },
  }
}
