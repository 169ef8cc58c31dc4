import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { contractBreaks } from '../../tools/surface/judge/breaks.js'
import { commandContracts } from '../../tools/surface/record/command.js'

const { Command, Option } = createRequire(new URL('../../packages/cli/', import.meta.url))('commander')

const lines = (before, after) =>
  contractBreaks(before, after).map(({ path, change }) => `${path} ${change.text}`)
const text = z.string()

describe('in what a tool, a route or the config takes', () => {
  const judge = (...schemas) =>
    lines(...schemas.map(a => ({ t: { takes: z.toJSONSchema(z.object({ a }), { io: 'input' }) } })))

  // biome-ignore format: a table
  test.each([
    ['a removed key', z.looseObject({ b: text.optional() }), z.looseObject({}), '.b was removed'],
    ['a new required key', z.object({}), z.object({ b: text }), '.b is new and required'],
    ['a key made required', text.optional(), text, ' is now required'],
    ['a retyped key', text, z.number(), ' was string, and is now number'],
    ['a narrowed enum', z.enum(['x', 'y']), z.enum(['x']), ' can no longer be "y"'],
    ['a lost alternative', z.union([text, z.number()]), text, ' can no longer be number'],
    ['a raised minimum', z.number().min(1), z.number().min(2), ' had minimum 1, and now has 2'],
    ['a new maximum', text, text.max(9), ' had maxLength none, and now has 9'],
    ['a new pattern', text, text.regex(/x/), ' had pattern none, and now has "x"'],
    ['a changed default', text.default('x'), text.default('y'), ' had the default "x", and now has "y"'],
    ['a retyped item', z.array(text), z.array(z.number()), '[] was string, and is now number'],
    ['a key removed from each entry', z.record(text, z.object({ b: text })), z.record(text, z.object({})), '.*.b was removed'],
    ['refusing other keys', z.looseObject({}), z.strictObject({}), '.* can no longer be anything'],
  ])('%s is a break', (_, before, after, line) => {
    expect(judge(before, after)).toEqual([`t: input.a${line}`])
  })

  test.each([
    ['a new optional key', z.strictObject({}), z.strictObject({ b: text.optional() })],
    ['a key made optional', text, text.default('x')],
    ['a wider enum', z.enum(['x']), z.enum(['x', 'y'])],
    ['any text for an enum', z.enum(['x', 'y']), text],
    ['a new alternative', text, z.union([text, z.array(text)])],
    ['a wider range', z.int().min(1).max(5), z.number().min(0)],
    ['an unchanged recursive schema', z.json(), z.json()],
  ])('%s is no break', (_, before, after) => {
    expect(judge(before, after)).toEqual([])
  })
})

describe('in what a tool or a route gives', () => {
  const judge = (...schemas) =>
    lines(...schemas.map(a => ({ t: { gives: z.toJSONSchema(z.object({ a })) } })))

  test.each([
    ['a removed member', z.object({ b: text.optional() }), z.object({}), '.b was removed'],
    ['a member made optional', text, text.optional(), ' may now be missing'],
    ['a member that may be null', text, text.nullable(), ' may now be null'],
    ['a list wrapped in an object', z.array(text), z.object({}), ' was array, and is now object'],
  ])('%s is a break', (_, before, after, line) => {
    expect(judge(before, after)).toEqual([`t: result.a${line}`])
  })

  test('a new member and a new value of an enum are no break', () => {
    expect(judge(z.object({ b: z.enum(['x']) }), z.object({ b: z.enum(['x', 'y']), c: text }))).toEqual([])
  })

  test('another form of result is a break, unless it takes an argument that was refused', () => {
    const tool = (takes, ...gives) => ({
      t: {
        takes: z.toJSONSchema(takes),
        gives: z.toJSONSchema(gives.length > 1 ? z.union(gives) : gives[0]),
      },
    })
    const [old, job] = [z.object({ text }), z.object({ id: text })]
    const later = z.strictObject({ later: z.boolean().optional() })
    const onlyLater = tool(later, old, job.describe('Only with later.'))
    expect(lines(tool(z.strictObject({}), old), onlyLater)).toEqual([])
    expect(lines(tool(later, old), onlyLater)).toEqual(['t: result may now be object'])
    expect(lines(tool(z.strictObject({}), old), tool(later, old, job))).toEqual([
      't: result may now be object',
    ])
  })

  test('a result that is no longer declared is a break, and so is a lost tool or route', () => {
    expect(lines({ a: { gives: { type: 'string' } }, b: {} }, { a: {}, c: {} })).toEqual([
      'a: result was string, and is now anything',
      'b was removed',
    ])
  })
})

describe('in a command', () => {
  const judge = (...builders) =>
    lines(
      ...builders.map(build => {
        const program = new Command('oda')
        build(program.command('run'))
        return commandContracts(program)
      }),
    )
  const flag = spelling => run => run.option(spelling)
  const argument = spelling => run => run.argument(spelling)
  const choices = values => run => run.addOption(new Option('--a <x>').choices(values))
  const nothing = () => {}

  // biome-ignore format: a table
  test.each([
    ['a removed flag', flag('--a'), nothing, ': input.--a was removed'],
    ['a removed short form', flag('-a, --all'), flag('--all'), ': input.-a was removed'],
    ['a flag that now needs a value', flag('--a'), flag('--a <x>'), ': input.--a was true, and is now string'],
    ['a new required flag', nothing, run => run.requiredOption('--a <x>'), ': input.--a is new and required'],
    ['a removed choice', choices(['x', 'y']), choices(['x']), ': input.--a can no longer be "y"'],
    ['a new required argument', nothing, argument('<a>'), ': input.argument 1 is new and required'],
    ['an argument made required', argument('[a]'), argument('<a>'), ': input.argument 1 is now required'],
    ['one argument for many', argument('[a...]'), argument('[a]'), ': input.argument 1 can no longer be array'],
    ['a new name', nothing, run => run.name('start'), ' was removed'],
  ])('%s is a break', (_, before, after, line) => {
    expect(judge(before, after)).toEqual([`oda run${line}`])
  })

  test.each([
    ['a new flag', nothing, flag('--a <x>')],
    ['a new choice', choices(['x']), choices(['x', 'y'])],
    ['a flag that every command now takes', flag('--a'), run => run.parent.option('--a')],
    ['a renamed argument that is now optional', argument('<a>'), argument('[b...]')],
    ['a new name with the old one as an alias', nothing, run => run.name('start').alias('run')],
  ])('%s is no break', (_, before, after) => {
    expect(judge(before, after)).toEqual([])
  })
})
