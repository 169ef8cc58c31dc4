import { type CachedInstall, installCached } from '../../install/cached.js'

const DSH_PARTS =
  'attachment brand code-runtime code-runtime-worker-thread invariants llm scope session timeout typert-protocol'

const dependencies = {
  ...Object.fromEntries(DSH_PARTS.split(' ').map(part => [`@deepseek-ai/dsh-${part}`, '0.1.0-rc.8'])),
  '@deepseek-ai/cordis': '4.0.4',
  '@utcp/code-mode': '1.2.12',
  '@utcp/direct-call': '1.0.12',
  '@utcp/sdk': '1.1.2',
  'isolated-vm': '6.2.0',
  'quickjs-emscripten': '0.32.0',
}

/** The peers need Node 24, so every contender runs on it. */
export const installPeers = (): CachedInstall => installCached('bench-peers', dependencies)
