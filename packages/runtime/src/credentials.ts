import type { Catalog } from '@oda/error-catalog'
import type { Redact, ServiceProvider } from '@oda/protocol'
import {
  type CredentialOwner,
  CredentialSecrets,
  credentialsService,
  redactorOf,
} from '@oda/services/internal'
import type { OdaOptions } from './options.js'

interface Credentials {
  /** The app's own redaction, after that of the listed credentials. */
  readonly redact: Redact
  /** What a chat's packages set is secret in that chat alone, so that one user cannot mask, or probe, another's text. */
  forChat(): { redact: Redact; serviceFor: (owner: CredentialOwner) => ServiceProvider }
}

export function openCredentials(
  {
    credentials = {},
    credentialStore: store,
    redact: ofApp,
  }: Pick<OdaOptions, 'credentials' | 'credentialStore' | 'redact'>,
  catalog: Catalog,
): Credentials {
  const listed = new Map(
    Object.entries(credentials).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  )
  const ofListed = redactorOf(listed.values())
  const redact: Redact = ofApp ? text => ofApp(ofListed(text)) : ofListed
  return {
    redact,
    forChat() {
      const secrets = new CredentialSecrets()
      return {
        redact: text => redact(secrets.redact(text)),
        serviceFor: owner => credentialsService({ listed, store, owner, secrets, catalog }),
      }
    },
  }
}
