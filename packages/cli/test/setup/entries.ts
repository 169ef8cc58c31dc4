export const URL = 'https://tracker.example/mcp'
export const plain = { command: 'srv' }
export const local = { type: 'local', command: ['srv'] }
const BLOCKS = { vscode: 'servers', codex: 'mcp_servers', opencode: 'mcp' }
export const serversOf = (home, client) => home.read(client)[BLOCKS[client] ?? 'mcpServers']

/** A client's file with the server `s`. Codex's entry is TOML. */
export function fileWith(client, entry, others = {}) {
  if (client === 'codex') return { codex: `[mcp_servers.s]\n${entry}\n` }
  return { [client]: { [BLOCKS[client] ?? 'mcpServers']: { s: entry }, ...others } }
}
