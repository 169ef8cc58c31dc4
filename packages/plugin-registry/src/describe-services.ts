import { messageOf, Refusal } from '@oda/error-catalog'
import type { ServiceInfo, ServiceProvider } from '@oda/types'
import { describeMembers } from '@oda/util/internal'
import type { ChatContext } from './context.js'
import { Lifetime } from './lifetime.js'
import { ignore } from './ignore.js'

/** Sorted by name. */
export function describeServices(chat: ChatContext): ServiceInfo[] {
  const services = chat.services.published().map(({ name, provider, pluginId }) => ({
    name,
    description: provider.description ?? `Provided by ${pluginId ? `plugin "${pluginId}"` : 'the app'}.`,
    docs: provider.docs ?? lookInside(provider, chat),
    ...(pluginId === undefined ? {} : { pluginId }),
  }))
  return services.sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Opens the service for a scope that stops at once, so that nothing which it starts is left. */
function lookInside(provider: ServiceProvider, chat: ChatContext): string {
  const lifetime = new Lifetime(chat, ignore)
  try {
    const defer = lifetime.defer.bind(lifetime)
    return describeMembers(provider.open({ signal: lifetime.signal, defer, log: ignore, report: ignore }))
  } catch (error) {
    return `The service could not be opened: ${messageOf(error)}`
  } finally {
    void lifetime.stop(new Refusal(chat.catalog, 'PACKAGE_SCOPE_ENDED', { what: 'anything' }))
  }
}
