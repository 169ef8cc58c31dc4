import { NO_PROXY_VARIABLES, PROXY_VARIABLES } from '@oda/util/internal'

export const CA_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
]
/** With these, a program on Node follows the proxy variables and trusts the system's store. */
const NODE_SWITCHES = ['NODE_USE_ENV_PROXY', 'NODE_USE_SYSTEM_CA']

/**
 * The variables of `env` that a program needs to reach the network as Oda does. One that the program has in `own`,
 * in either case, is left out, since the inherited spelling might outrank it.
 */
export function networkVariables(env: NodeJS.ProcessEnv, own: object = {}): Record<string, string> {
  const taken = new Set(Object.keys(own).map(name => name.toUpperCase()))
  return Object.fromEntries(
    [...PROXY_VARIABLES, ...NO_PROXY_VARIABLES, ...CA_VARIABLES, ...NODE_SWITCHES].flatMap(name => {
      const value = env[name]
      return value && !taken.has(name.toUpperCase()) ? [[name, value]] : []
    }),
  )
}
