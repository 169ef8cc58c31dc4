import { type Catalog, nearestName, Refusal } from '@oda/error-catalog'
import type { Packages, Tool } from '@oda/protocol'
import * as z from 'zod'
import { READS } from '../annotations.js'

const listInput = z.strictObject({})
const listOutput = z.array(z.object({ name: z.string(), description: z.string() }))
const queryInput = z.strictObject({ name: z.string().describe('A name from package_service_list.') })
const queryOutput = z.object({ name: z.string(), description: z.string(), docs: z.string() })

export function packageServiceTools(packages: Packages, catalog: Catalog): Tool[] {
  const list: Tool<unknown, z.infer<typeof listOutput>> = {
    name: 'package_service_list',
    annotations: READS,
    description: "List the exact names of the services that a package's host half can inject.",
    inputSchema: listInput,
    outputSchema: listOutput,
    execute: () => packages.services().map(({ name, description }) => ({ name, description })),
    render: (_args, services) => [
      { type: 'text', text: services.map(({ name, description }) => `${name}: ${description}`).join('\n') },
    ],
  }
  const query: Tool<z.infer<typeof queryInput>, z.infer<typeof queryOutput>> = {
    name: 'package_service_query',
    annotations: READS,
    description:
      "Get a service's method signatures and documentation, before you write a package that uses it.",
    inputSchema: queryInput,
    outputSchema: queryOutput,
    execute({ name }) {
      const services = packages.services()
      const found = services.find(service => service.name === name)
      if (found) return { name, description: found.description, docs: found.docs }
      const nearest = nearestName(
        name,
        services.map(service => service.name),
      )
      throw new Refusal(catalog, 'QUERIED_SERVICE_UNKNOWN', { name, nearest })
    },
    render: (_args, { name, description, docs }) => [
      { type: 'text', text: `${name}: ${description}\n\n${docs}` },
    ],
  }
  return [list, query]
}
