import type { KnipConfig } from 'knip'
import { childBundles, nativePackages } from './tools/child-bundles.js'

const childEntries = (name: string): string[] =>
  childBundles.filter(bundle => bundle.package === name).map(({ entry }) => entry)

// knip finds the rest by itself: each package's exports and bin, the root's scripts, and the tests.
export default {
  workspaces: {
    '.': {
      entry: [
        'examples/agent.ts',
        'examples/multi-user/server.ts',
        'examples/remote-runner/run-server.ts',
        'examples/programs/*.ts',
        '{examples/packages,test/mcp/fixtures}/*/{host,browser}.js',
        'test/corpus/runner.ts',
        'test/mcp/only-our-server.cjs',
        'test/workday/names.cjs',
        'tools/bench/search-quality.ts',
        'tools/clients/{session,ledger-server}.ts',
        'tools/soak/host.ts',
        'tools/surface/record/contracts-main.ts',
      ],
      ignore: ['surface/**', 'test/surface/fixtures/**'],
      ignoreBinaries: ['bwrap', 'openssl', 'rg'],
      ignoreDependencies: [
        // The command's bundle loads these when the root is installed from git.
        ...nativePackages.filter(name => name !== 'oxc-parser'),
        // The records in surface/ import it.
        '@standard-schema/spec',
        // Tests and benchmarks start these by path.
        '@modelcontextprotocol/conformance',
        '@modelcontextprotocol/inspector',
        '@modelcontextprotocol/server-everything',
        '@modelcontextprotocol/server-filesystem',
        '@modelcontextprotocol/server-memory',
      ],
    },
    'packages/agent-tools': { entry: ['test/mounted-host.mjs'], ignoreBinaries: ['mount', 'unshare'] },
    // Its bundle holds other packages, and leaves their native dependencies outside.
    'packages/cli': { ignoreDependencies: nativePackages },
    'packages/code-runner': { entry: childEntries('code-runner') },
    'packages/confinement': { entry: [...childEntries('confinement'), 'test/*host.mjs'] },
    'packages/console': { entry: ['src/page/main.tsx', 'src/frame/main.ts'] },
    'packages/half-process': { entry: ['src/child/{main,watch}.ts'] },
    'packages/mcp': {
      entry: ['test/servers/{host,scripted}.mjs'],
      // The README's example starts it.
      ignoreDependencies: ['@modelcontextprotocol/server-everything'],
    },
    // Tests read the examples by path, and knip takes their path to the compiler's binary for a package.
    'packages/openapi': { ignoreDependencies: ['@readme/oas-examples', 'tsc'] },
    // Nothing imports it: it is there for the compiler to check.
    'packages/protocol': { entry: ['src/plain-types.ts'] },
    'packages/schema-dsl': {
      entry: ['test/fixtures/types.ts'],
      // A test's path to the compiler's binary, which knip takes for a package.
      ignoreDependencies: ['tsc'],
    },
    'packages/services': { entry: childEntries('services') },
    'packages/type-check': { entry: childEntries('type-check') },
  },
} satisfies KnipConfig
