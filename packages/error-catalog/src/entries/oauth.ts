import { entry } from '../entry.js'

/** The command that signs in to `server`, safe to paste into a shell. */
function loginCommand(server: string): string {
  const word = /^[\w.-]+$/.test(server) ? server : `'${server.replaceAll("'", "'\\''")}'`
  return `\`oda login ${server.startsWith('-') ? '-- ' : ''}${word}\``
}

export const oauthEntries = {
  LOGIN_REQUIRED: entry<{ server: string }>({
    message: ({ server }) =>
      `the server "${server}" needs a login. Ask the user to run ${loginCommand(server)} in a terminal, then try again.`,
    fix: 'Run `oda login` for that server; a running Oda picks the login up.',
    example: { server: 'tracker' },
  }),
  LOGIN_HEADER_REJECTED: entry<{ server: string }>({
    message: ({ server }) =>
      `the server "${server}" rejected the Authorization header in the config. Ask the user to correct it, or to run ${loginCommand(server)}.`,
    fix: 'Correct the header, or sign in with `oda login`.',
    example: { server: 'tracker' },
  }),
  LOGIN_SCOPE_MISSING: entry<{ server: string; scope: string }>({
    message: ({ server, scope }) =>
      `the login to "${server}" lacks the scope ${JSON.stringify(scope)}. Ask the user to add it to that server's "oauth.scope" in the config and to run ${loginCommand(server)}.`,
    fix: 'Add the scope to `oauth.scope` and sign in again.',
    example: { server: 'tracker', scope: 'issues:write' },
  }),
  LOGIN_REFRESH_FAILED: entry<{ server: string; detail: string }>({
    message: ({ server, detail }) =>
      `the login to "${server}" could not be renewed: ${detail}. Try again; if it keeps failing, ask the user to run ${loginCommand(server)}.`,
    fix: 'Try again later, or sign in again.',
    example: { server: 'tracker', detail: 'temporarily_unavailable' },
  }),
  LOGIN_FAILED: entry<{ server: string; detail: string }>({
    message: ({ server, detail }) => `could not sign in to "${server}": ${detail}`,
    fix: "Check the server's `url` and `oauth` in the config.",
    example: { server: 'tracker', detail: 'invalid_client' },
  }),
  LOGIN_NOT_OFFERED: entry<{ server: string }>({
    message: ({ server }) =>
      `the server "${server}" offers no OAuth login. If it takes a key, put that in its "headers" in the config.`,
    fix: 'Use the server without a login, or give it `headers`.',
    example: { server: 'tracker' },
  }),
  LOGIN_PKCE_MISSING: entry<{ server: string }>({
    message: ({ server }) =>
      `the authorization server of "${server}" does not list PKCE with S256 in its code_challenge_methods_supported, so MCP forbids signing in to it. If the server takes a key, put that in its "headers" in the config.`,
    fix: "Ask the server's operator to list PKCE in its metadata, or give the server `headers`.",
    example: { server: 'tracker' },
  }),
  LOGIN_CLIENT_REQUIRED: entry<{ server: string }>({
    message: ({ server }) =>
      `the authorization server of "${server}" does not register clients. Register one there, and set "oauth": { "clientId", "clientSecret", "callbackPort" } for the server in the config.`,
    fix: 'Register a client whose redirect URI is `http://127.0.0.1:<callbackPort>/callback`, or write the one that it has in `oauth.redirectUri`.',
    example: { server: 'tracker' },
  }),
  LOGIN_ISSUER_CHANGED: entry<{ server: string; was: string; now: string; path: string }>({
    message: ({ server, was, now, path }) =>
      `"${server}" now names ${now} as its authorization server, but the client secret in the config belongs to ${was}, so it was not sent. Configure a client of the new one, or remove this login from ${path}.`,
    fix: 'Configure a client of the new authorization server.',
    example: { server: 'tracker', was: 'https://a.example', now: 'https://b.example', path: 'tokens.json' },
  }),
  LOGIN_URL_REFUSED: entry<{ server: string; scheme: string }>({
    message: ({ server, scheme }) =>
      `the sign-in address of "${server}" starts with ${scheme}, and only http: and https: are opened.`,
    fix: "Tell the server's operator.",
    example: { server: 'tracker', scheme: 'file:' },
  }),
  LOGIN_DENIED: entry<{ server: string; detail: string }>({
    message: ({ server, detail }) => `the sign-in to "${server}" was refused: ${detail}`,
    fix: 'Sign in again and allow access.',
    example: { server: 'tracker', detail: 'access_denied' },
  }),
  LOGIN_TIMEOUT: entry<{ server: string; seconds: number }>({
    message: ({ server, seconds }) =>
      `the sign-in to "${server}" was not finished within ${seconds} s. Run ${loginCommand(server)} again.`,
    fix: 'Sign in again, in a browser on the same machine.',
    example: { server: 'tracker', seconds: 300 },
  }),
  LOGIN_CANCELLED: entry<{ server: string }>({
    message: ({ server }) => `the sign-in to "${server}" was cancelled.`,
    fix: 'Sign in again.',
    example: { server: 'tracker' },
  }),
  TOKEN_FILE_UNUSABLE: entry<{ path: string; detail: string }>({
    message: ({ path, detail }) =>
      `the token file ${path} cannot be used: ${detail}. It was left as it is; repair it, or move it away and sign in again.`,
    fix: 'Repair the file, or move it away and sign in again.',
    example: { path: 'tokens.json', detail: 'it is not JSON' },
  }),
  TOKEN_FILE_NEWER: entry<{ path: string; version: number }>({
    message: ({ path, version }) =>
      `the token file ${path} has format ${version}, from a newer Oda. It was left as it is; update Oda.`,
    fix: 'Update Oda.',
    example: { path: 'tokens.json', version: 2 },
  }),
  TOKEN_FILE_LOCKED: entry<{ lock: string }>({
    message: ({ lock }) => `another Oda process still holds ${lock}. Try again when it has finished.`,
    fix: 'Try again. The lock of a process that has ended frees itself.',
    example: { lock: 'tokens.json.lock' },
  }),
}
