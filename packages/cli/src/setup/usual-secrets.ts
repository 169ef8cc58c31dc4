import { join, relative, sep } from 'node:path'
import { homeFolder, isWithin } from '@oda/util/internal'
import type { Env } from './client.js'
import { CLIENTS } from './clients.js'
import { configHome, inHome } from './folders.js'

const IN_HOME = [
  '.ssh',
  '.gnupg',
  '.password-store',
  '.local/share/keyrings',
  '.aws',
  '.azure',
  '.kube',
  '.docker/config.json',
  '.terraform.d/credentials.tfrc.json',
  '.vault-token',
  '.netrc',
  '.git-credentials',
  '.pgpass',
  '.npmrc',
  '.pypirc',
  '.cargo/credentials.toml',
  '.mcp-auth',
]
const IN_CONFIG_HOME = ['gcloud', 'gh', 'git/credentials', 'op']

/** The places where keys and tokens usually lie, the clients' own among them. Few people have them all. */
export function usualSecrets(env: Env): string[] {
  const paths = [
    ...IN_HOME.map(path => inHome(path)),
    ...IN_CONFIG_HOME.map(path => join(configHome(env), path)),
    ...(process.platform === 'darwin' ? [inHome('Library/Keychains')] : []),
    ...CLIENTS.flatMap(client => [
      ...client.blocks(env).map(({ path }) => path),
      ...(client.secrets?.(env) ?? []),
    ]),
  ]
  return [...new Set(paths)]
}

/** `path` with the home folder as `~`. */
export function withTilde(path: string): string {
  const home = homeFolder()
  return isWithin(path, home) ? ['~', ...relative(home, path).split(sep)].join('/') : path
}
