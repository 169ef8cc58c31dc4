import type { Catalog } from '@oda/error-catalog'
import type { DeclaredTool, Schemas, ToolContext } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import type { Results } from '../keeping/results.js'
import { prunedUntil, sizeOf } from '../shapes/shape.js'
import { shapeSchema } from '../shapes/write-shape.js'
import type { FoundDeclarations } from './found-declarations.js'
import type { SavedMatch } from './saved-matches.js'

/** What the discovery tools work with. */
export interface Discovery {
  readonly schemas: Schemas
  readonly catalog: Catalog
  readonly results: Results
  readonly found: FoundDeclarations
  readonly listSaved: (call: ToolContext) => Promise<SavedMatch[]>
}

/** A tool without its alias, its `.raw` and what its namespace says. */
export function declaredAlone({ path, description, inputSchema, outputSchema }: DeclaredTool): DeclaredTool {
  return { path, description, inputSchema, outputSchema }
}

/** For a tool that declares no result, the type of the results that this chat has seen, marked as such. */
export function observedOutput(
  tool: ListedTool,
  { results, catalog }: Discovery,
  mostParts = Infinity,
): Pick<DeclaredTool, 'outputSchema'> {
  const observed = tool.outputSchema ? undefined : results.learned(tool)
  if (!observed) return {}
  const description = catalog.message('RESULT_OBSERVED', { calls: observed.calls })
  const shape = prunedUntil(observed.shape, form => sizeOf(form) <= mostParts)
  return { outputSchema: { ...shapeSchema(shape), description } }
}

/** Declarations without their indentation, which a model does not need. */
export function unindented(declarations: string): string {
  return declarations.replace(/^ +/gm, '').trimEnd()
}

/** Declarations without their comments, which have lines of their own, and with each member of `tools` on one line. */
export function signatures(declarations: string): string {
  return declarations
    .replace(/^ *(?:\/\*\*|\*).*\n/gm, '')
    .replace(/\{\n {4,}/g, '{ ')
    .replace(/\n {2,}\}/g, ' }')
    .replace(/\n {4,}/g, '; ')
    .replace(/^ +/gm, '')
    .trimEnd()
}
