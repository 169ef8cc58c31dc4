import { readdirSync, readFileSync, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import tls from 'node:tls'
import { messageOf } from '@oda/error-catalog'
import { CA_VARIABLES } from './variables.js'

const CERTIFICATE = /-----BEGIN (?:TRUSTED )?CERTIFICATE-----[^-]+-----END (?:TRUSTED )?CERTIFICATE-----/g
/** The names by which OpenSSL looks a certificate up in a folder, and those that people give one. */
const CERTIFICATE_FILE = /\.(?:\d+|pem|crt|cer)$/

/** The certificate authorities that are trusted: Node's own, and those in the files that the variables name. */
export interface Authorities {
  readonly secureContext: tls.SecureContext
  /** The variables that added nothing. The others still count. */
  readonly unusable: readonly { readonly variable: string; readonly problem: string }[]
}

export function readAuthorities(env: NodeJS.ProcessEnv): Authorities {
  // Newer versions of Node can tell what their flags have added, such as the system's store.
  const { getCACertificates } = tls as { getCACertificates?: () => string[] }
  const trusted = new Set(getCACertificates?.() ?? tls.rootCertificates)
  const unusable = CA_VARIABLES.flatMap(variable => {
    const value = env[variable]
    if (!value) return []
    const paths = variable === 'SSL_CERT_DIR' ? value.split(delimiter) : [value]
    const problems: string[] = []
    const found = paths.flatMap(path => certificatesAt(path, problems))
    for (const certificate of found) trusted.add(certificate)
    if (found.length > 0) return []
    return [{ variable, problem: problems[0] ?? `${value} holds no certificate in PEM form` }]
  })
  return { secureContext: tls.createSecureContext({ ca: [...trusted] }), unusable }
}

/** The certificates in a file, or in the files of a folder. */
function certificatesAt(path: string, problems: string[]): string[] {
  try {
    if (!statSync(path).isDirectory()) return readFileSync(path, 'latin1').match(CERTIFICATE) ?? []
    return readdirSync(path)
      .filter(name => CERTIFICATE_FILE.test(name))
      .flatMap(name => certificatesAt(join(path, name), problems))
  } catch (error) {
    problems.push(messageOf(error))
    return []
  }
}
