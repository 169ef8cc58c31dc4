import type { Contracts, Schema } from '../contract.js'

// The parts of commander's objects that a command line depends on.
interface Input {
  readonly required: boolean
  readonly variadic: boolean
  readonly argChoices?: readonly string[] | undefined
  readonly defaultValue?: unknown
}
interface Flag extends Input {
  readonly short?: string | undefined
  readonly long?: string | undefined
  readonly optional: boolean
  readonly mandatory: boolean
}
export interface Command {
  name(): string
  aliases(): readonly string[]
  readonly options: readonly Flag[]
  readonly registeredArguments: readonly Input[]
  readonly commands: readonly Command[]
}

/** Each command as an object of its flags and numbered arguments. A command also takes the flags of those above it. */
export function commandContracts(command: Command, above = '', inherited: readonly Flag[] = []): Contracts {
  const flags = [...inherited, ...command.options]
  const spellings = flags.flatMap(flag =>
    [flag.short, flag.long].flatMap(name => (name ? [{ name, flag }] : [])),
  )
  const inputs = [
    ...spellings.map(({ name, flag }) => ({
      name,
      schema: flagSchema(flag),
      isNeeded: flag.mandatory && flag.defaultValue === undefined,
    })),
    ...command.registeredArguments.map((argument, index) => ({
      name: `argument ${index + 1}`,
      schema: valueSchema(argument),
      isNeeded: argument.required,
    })),
  ]
  const required = inputs.filter(({ isNeeded }) => isNeeded).map(({ name }) => name)
  const takes = {
    type: 'object',
    properties: Object.fromEntries(inputs.map(({ name, schema }) => [name, schema])),
    ...(required.length > 0 && { required }),
  }
  const contracts: Contracts = {}
  for (const name of [command.name(), ...command.aliases()]) {
    contracts[above + name] = { takes }
    for (const below of command.commands)
      Object.assign(contracts, commandContracts(below, `${above}${name} `, flags))
  }
  return contracts
}

/** A flag without a value is `true`. Commander calls a flag `required` if it needs a value. */
function flagSchema(flag: Flag): Schema {
  if (flag.required) return valueSchema(flag)
  return flag.optional ? { anyOf: [{ const: true }, valueSchema(flag)] } : { const: true }
}

function valueSchema({ argChoices, variadic, defaultValue }: Input): Schema {
  const one = argChoices ? { enum: argChoices } : { type: 'string' }
  return { ...(variadic ? { anyOf: [one, { type: 'array', items: one }] } : one), default: defaultValue }
}
