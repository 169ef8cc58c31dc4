import { join } from 'node:path'
import type { Access } from '@oda/protocol'
import { homeFolder, parseCommandVariable } from '@oda/util/internal'

type Variables = Record<string, string>

/** What a developer's tools expect. `tempFolder` holds their caches, so that nothing unconfined ever reads those. */
export function toolchainVariables(
  access: Access,
  tempFolder: string | undefined,
  isOnline: boolean,
): Variables {
  return {
    ...listed(['USER', 'LOGNAME']),
    ...(tempFolder !== undefined &&
      access.mode !== 'full-access' &&
      caches(join(tempFolder, '.cache'), isOnline)),
    ...listed(access.commandEnv ?? []),
  }
}

function caches(cache: string, isOnline: boolean): Variables {
  const usersCache = process.env.XDG_CACHE_HOME || join(homeFolder(), '.cache')
  // Each holds what a tool has downloaded. Offline, the user's own is of more use than an empty one.
  const stores: Variables = isOnline
    ? {
        BUN_INSTALL_CACHE_DIR: join(cache, 'bun'),
        CARGO_HOME: join(cache, 'cargo'),
        GOPATH: join(cache, 'go'),
        GRADLE_USER_HOME: join(cache, 'gradle'),
        YARN_GLOBAL_FOLDER: join(cache, 'yarn-berry'),
        // pnpm keeps its store here.
        XDG_DATA_HOME: join(cache, 'data'),
      }
    : { COREPACK_HOME: join(usersCache, 'node', 'corepack') }
  return {
    // pip, uv, Go's build cache, Yarn 1, Deno, Composer and node-gyp follow this one.
    XDG_CACHE_HOME: cache,
    npm_config_cache: join(cache, 'npm'),
    // npm notes its last check in the cache, so it would check in every chat.
    npm_config_update_notifier: 'false',
    CCACHE_DIR: join(cache, 'ccache'),
    PLAYWRIGHT_BROWSERS_PATH: join(usersCache, 'ms-playwright'),
    ...stores,
  }
}

/** `NAME=value` sets a variable, and `NAME` passes on the host's if it has one. */
function listed(entries: readonly string[]): Variables {
  return Object.fromEntries(
    entries.flatMap(entry => {
      const { name = entry, value = process.env[name] } = parseCommandVariable(entry) ?? {}
      return value === undefined ? [] : [[name, value]]
    }),
  )
}
