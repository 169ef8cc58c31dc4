import { nearestName } from '@oda/error-catalog'
import {
  type Document,
  makeDefaultedOptional,
  type Node,
  normalize,
  type Rules,
  targetOf,
} from '@oda/schema-dsl/internal'
import ts from 'typescript'
import type { JobTool, Problem } from '../wire.js'
import type { Lead, Reading } from './reading.js'
import { sketchSchema } from './sketch.js'
import { sampleOf, type Value, valueOf } from './values.js'

const LONGEST_GIVEN = 40
/** References and alternatives that are followed for one value. A schema may refer to itself. */
const MOST_STEPS = 16

type Path = Problem['path']
type Fault = Problem & { readonly at: ts.Node; readonly isInferred?: boolean | undefined }

/** What the tool's schema rules out in a call's arguments, whatever the parts that only a run can tell. */
export function argumentLeads(call: ts.CallExpression, tool: JobTool, reading: Reading): Lead[] {
  if (!tool.inputSchema) return []
  const [argument] = call.arguments
  const given = argument && valueOf(argument, reading)
  const none: Value = { node: call, type: 'object', fields: new Map(), isWhole: true }
  const value = !given || given.type === 'undefined' ? none : given
  const document = normalize(tool.inputSchema)
  makeDefaultedOptional(document)
  const sample = sampleOf(value)
  return faultsOf(document, document.root, value, [], MOST_STEPS).map(({ at, isInferred, ...problem }) => ({
    fact: { kind: 'argument', tool: tool.name, problem, sample },
    at,
    cause: call,
    failsAt: call.expression,
    certain: !isInferred,
  }))
}

function faultsOf(
  document: Document,
  node: Node | undefined,
  value: Value,
  path: Path,
  steps: number,
): Fault[] {
  if (typeof node !== 'object' || value.type === 'unknown' || value.type === 'undefined' || steps === 0)
    return []
  const same = (other: Node | undefined): Fault[] => faultsOf(document, other, value, path, steps - 1)
  const wrong = (): Fault[] => {
    const shown = 'literal' in value ? JSON.stringify(value.literal) : undefined
    // A secret that was cut would no longer be found and taken out.
    const given =
      shown && shown.length <= LONGEST_GIVEN
        ? shown
        : `${/^[ao]/.test(value.type) ? 'an' : 'a'} ${value.type}`
    const { node: at, isInferred } = value
    return [
      {
        is: 'wrong',
        path,
        expected: sketchSchema(document, node),
        given,
        blamesHolder: false,
        at,
        isInferred,
      },
    ]
  }
  if (!admits(node, value)) return wrong()
  const faults = [targetOf(document, node), ...(node.allOf ?? [])].flatMap(same)
  for (const alternatives of [node.anyOf, node.oneOf]) {
    const all = alternatives?.map(same) ?? [[]]
    if (all.some(found => found.length === 0)) continue
    const ofItsType = all.filter(found => found.every(fault => fault.path.length > path.length))
    const nearest = ofItsType.length > 0 ? nearestAlternative(ofItsType) : wrong()
    faults.push(...nearest.map(fault => ({ ...fault, blamesHolder: true })))
  }
  if (value.type === 'object') faults.push(...fieldFaults(document, node, value, path))
  for (const [index, item] of value.type === 'array' ? value.items.entries() : [])
    faults.push(
      ...faultsOf(document, node.prefixItems?.[index] ?? node.items, item, [...path, index], MOST_STEPS),
    )
  return faults
}

function admits(rules: Rules, value: Value): boolean {
  const literal = 'literal' in value ? value.literal : undefined
  const mayBeInteger = value.type === 'number' && (literal === undefined || Number.isInteger(literal))
  if (rules.type && !rules.type.some(type => type === value.type || (type === 'integer' && mayBeInteger)))
    return false
  if (literal === undefined) return true
  if (rules.enum && !rules.enum.includes(literal)) return false
  if (typeof literal !== 'number') return true
  const {
    minimum = -Infinity,
    exclusiveMinimum = -Infinity,
    maximum = Infinity,
    exclusiveMaximum = Infinity,
  } = rules
  return literal >= minimum && literal > exclusiveMinimum && literal <= maximum && literal < exclusiveMaximum
}

/** The faults by the alternative that was most likely meant. If all fail on one property, it may be any of theirs. */
function nearestAlternative(all: readonly Fault[][]): Fault[] {
  const keyOf = ({ is, path }: Fault): string => JSON.stringify([is, path])
  const wrongs = (faults: Fault[]): number => faults.filter(({ is }) => is === 'wrong').length
  const [best = []] = all.toSorted((a, b) => wrongs(a) - wrongs(b) || a.length - b.length)
  for (const fault of best) {
    const alike = all.flatMap(faults => faults.find(other => keyOf(other) === keyOf(fault)) ?? [])
    if (all.length > 1 && alike.length === all.length)
      return [{ ...fault, expected: [...new Set(alike.map(({ expected }) => expected))].join(' | ') }]
  }
  return best
}

function fieldFaults(
  document: Document,
  rules: Rules,
  value: Value & { type: 'object' },
  path: Path,
): Fault[] {
  const declared = new Map(Object.entries(rules.properties ?? {}))
  const given = new Map([...value.fields].filter(([, field]) => field.value.type !== 'undefined'))
  const strays = new Set([...given.keys()].filter(name => !declared.has(name)))
  const faults: Fault[] = []
  for (const name of value.isWhole ? (rules.required ?? []) : []) {
    if (given.has(name)) continue
    const slip = nearestName(name, strays)
    if (slip !== undefined) strays.delete(slip)
    const at = given.get(slip ?? name)?.name ?? value.node
    const expected = sketchSchema(document, declared.get(name))
    faults.push({ is: 'missing', path: [...path, name], expected, slip, blamesHolder: false, at })
  }
  const others = rules.patternProperties ? undefined : rules.additionalProperties
  for (const [name, field] of given) {
    const place = [...path, name]
    if (strays.has(name) && others === false) {
      const nearest = nearestName(
        name,
        [...declared.keys()].filter(known => !given.has(known)),
      )
      const expected = sketchSchema(document, rules)
      faults.push({ is: 'extra', path: place, expected, nearest, blamesHolder: true, at: field.name })
    } else faults.push(...faultsOf(document, declared.get(name) ?? others, field.value, place, MOST_STEPS))
  }
  return faults
}
