import { run } from './run.js'

const VERSIONS = ['20.20.2', '24.21.0']

export interface Node {
  readonly name: string
  readonly path: string
}

/** The oldest and the newest Node that Oda supports: this one where it fits, and otherwise one that npx fetches. */
export function findNodes(cwd: string): Promise<Node[]> {
  return Promise.all(
    VERSIONS.map(async version => {
      const major = Number.parseInt(version)
      const name = `Node ${major}`
      if (major === Number.parseInt(process.versions.node)) return { name, path: process.execPath }
      const args = ['-y', '--prefer-offline', '-p', `node@${version}`, '-c', 'node -p process.execPath']
      return { name, path: (await run(cwd, 'npx', args)).trim() }
    }),
  )
}
