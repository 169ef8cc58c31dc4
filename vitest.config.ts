import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { root } from './tools/root.js'

/** Files that drive a browser or start the command many times. They go first, so that no core idles at the end. */
const SLOW = /packages\/(console|cli)\/test\/|\/test\/(mcp|swap)\//
/** What a test file does with these cannot be undone, so it gets a process of its own. */
const CHANGES_ITS_PROCESS = /['"]node:(async_hooks|v8)['"]|\bvi\.(mock|doMock)\(/

const testFiles = ['test', ...readdirSync(join(root, 'packages')).map(name => `packages/${name}/test`)]
  .filter(folder => existsSync(join(root, folder)))
  .flatMap(folder =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(path => `${folder}/${path}`),
  )
  .filter(path => path.endsWith('.test.ts'))
const loners = testFiles.filter(path => CHANGES_ITS_PROCESS.test(readFileSync(join(root, path), 'utf8')))

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      project.config.isolate ? 0 : SLOW.test(moduleId) ? 1 : 2
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b))
  }
}

const project = (test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration => ({
  resolve: {
    alias: [{ find: /^.*\/create-code-runner\.js$/, replacement: join(root, 'test/corpus/runner.ts') }],
  },
  ssr: { resolve: { conditions: ['@oda/source', 'node'] } },
  test: {
    // Tests start real processes. The timeout only catches a hang; speed belongs to the benchmarks.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    ...test,
  },
})

export default defineConfig({
  test: {
    globalSetup: ['tools/test-setup.ts', 'test/corpus/judge.ts'],
    // A worker often waits for a process that it started, so two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    sequence: { sequencer: SlowFirst },
    projects: [
      project({ name: 'alone', include: loners, setupFiles: ['test/corpus/chats.ts'] }),
      // Starting Node and loading the libraries anew for each file would take a fifth of the suite's time.
      project({
        name: 'shared',
        include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
        exclude: ['**/node_modules/**', ...loners],
        isolate: false,
        setupFiles: ['tools/test-reset.ts', 'test/corpus/chats.ts'],
      }),
    ],
  },
})
