import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../root.js'
import { run } from './run.js'

/** Copies the working tree, without what git ignores, into a new repository of one commit. */
export async function copySources(repository: string): Promise<void> {
  const listed = await run(root, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  for (const path of listed.split('\0'))
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(repository, path))
  const settings = ['user.name=Oda', 'user.email=oda@example.invalid', 'commit.gpgsign=false']
  await run(repository, 'git', ['init', '--initial-branch=main'])
  await run(repository, 'git', ['add', '--all'])
  await run(repository, 'git', [...settings.flatMap(each => ['-c', each]), 'commit', '--message=Sources'])
}

/** Builds a copy from `copySources` and packs every package. A checkout's own `dist` has leftovers of earlier builds. */
export async function pack(repository: string, destination: string): Promise<void> {
  await run(repository, 'pnpm', ['install', '--frozen-lockfile', '--prefer-offline'])
  await run(repository, 'pnpm', ['build'])
  await run(repository, 'pnpm', ['--filter=@oda/*', 'pack', '--pack-destination', destination])
}
