import { expect, test } from 'vitest'
import { breaksBetween } from '../../tools/surface/judge/breaks.js'
import { recordTypes } from '../../tools/surface/record/types.js'
import { tempFolder } from '../temp-folder.js'

/** The record of some packages, each given as its `.d.ts` files by name. Each file is an export path. */
function recordOf(packages) {
  const files = {}
  for (const [name, sources] of Object.entries(packages)) {
    const exports = {}
    for (const [file, source] of Object.entries(sources)) {
      files[`packages/${name}/${file}.d.ts`] = source
      exports[file === 'index' ? '.' : `./${file}`] = { types: `./${file}.d.ts` }
    }
    files[`packages/${name}/package.json`] = JSON.stringify({ name, exports })
  }
  return recordTypes(tempFolder(files))
}

const taken = 'export declare function take(thing: Thing): void;'
const given = 'export declare function give(): Promise<Thing[]>;'
const fn = signature => `export declare function f${signature};`
const thing = (members, use = '') => `export interface Thing { ${members} } ${use}`
const zod = type => `import * as z from 'zod'; export declare const schema: ${type};`
const tree = leaf =>
  `export type Deep<T> = T extends { items: infer Item } ? Deep<Item>[] : T extends 'n' ? ${leaf} : never;`

// biome-ignore format: a table
const BREAKS = [
  ['a removed value', `${fn('(): void')} export type T = 1`, 'export type T = 1', 'f was removed'],
  ['a removed type', `${fn('(): void')} export type T = 1`, fn('(): void'), 'T was removed'],
  ['a class exported as a type only', 'export declare class C {}', 'declare class C {} export type { C }', 'C is no longer a value'],
  ['a class turned into a constant', 'export declare class C {}', 'export declare const C: { new (): {}; prototype: {} }', 'C is no longer a type'],
  ['a removed optional option', thing('a?: 1; b?: 1', taken), thing('a?: 1', taken), 'Thing.b was removed'],
  ['a removed optional member of a result', thing('a: 1; b?: 1', given), thing('a: 1', given), 'Thing.b was removed'],
  ['a retyped member', thing('a: string', given), thing('a: number', given), 'Thing.a was string, and is now number'],
  ['a member retyped in the same way elsewhere', thing('b: string', given), thing('b: number', given), 'Thing.b was string, and is now number'],
  ['a member turned into any', thing('a: string', given), thing('a: any', given), 'Thing.a was string, and is now any'],
  ['a member made readonly', thing('a: 1', given), thing('readonly a: 1', given), 'Thing.a is now readonly'],
  ['a new required option', thing('a: 1', taken), thing('a: 1; b: 1', taken), 'Thing.b is new and required'],
  ['an option made required', thing('a?: 1', taken), thing('a: 1', taken), 'Thing.a is now required'],
  ['a new required member of a type that no value uses', thing('a: 1'), thing('a: 1; b: 1'), 'Thing.b is new and required'],
  ['a member of a result made optional', thing('a: 1', given), thing('a?: 1', given), 'Thing.a may now be missing'],
  ['a result that may be null', fn('(): string'), fn('(): string | null'), 'f() may now be null'],
  ['a result that became a promise', fn('(): string'), fn('(): Promise<string>'), 'f() was string, and is now Promise<string>'],
  ['a result made a readonly array', fn('(): 1[]'), fn('(): readonly 1[]'), 'f() was 1[], and is now readonly 1[]'],
  ['a result that became a choice', fn('(): { a: 1 }'), fn('(): { a: 1 } | { b: 1 }'), 'f() may now be { b: 1; }'],
  ['a new required parameter', fn('(a: 1): void'), fn('(a: 1, b: 1): void'), 'f(b) is new and required'],
  ['a removed parameter', fn('(a: 1, b?: 1): void'), fn('(a: 1): void'), 'f(b) was removed'],
  ['a narrowed enum in an input', fn(`(a: 'x' | 'y'): void`), fn(`(a: 'x'): void`), 'f(a) can no longer be "y"'],
  ['a narrowed enum in a result', fn(`(): 'x' | 'y'`), fn(`(): 'x'`), 'f() can no longer be "y"'],
  ['a narrowed parameter of a method', thing('m(a: string): void', given), thing(`m(a: 'x'): void`, given), 'Thing.m(a) was string, and is now "x"'],
  ['a callback that is given less', fn('(on: (e: { a: 1 }) => void): void'), fn('(on: (e: { a?: 1 }) => void): void'), 'f(on)(e).a may now be missing'],
  ['a callback that must return more', fn('(on: () => { a: 1 }): void'), fn('(on: () => { a: 1; b: 1 }): void'), 'f(on)().b is new and required'],
  ['a changed kind of event', fn('(): { t: 1; a: 1 } | { t: 2; b: 1 }'), fn('(): { t: 1; a: 1 } | { t: 2 }'), 'f().b was removed'],
  ['a removed overload', fn('(a: 1): void') + fn('(a: 2): void'), fn('(a: 1): void'), 'f(a) was 2, and is now 1'],
  ['a lost type guard', fn('(a: unknown): a is string'), fn('(a: unknown): boolean'), 'f is no longer a type guard'],
  ['a retyped index signature', fn('(): Record<string, 1>'), fn('(): Record<string, 2>'), 'f().* was 1, and is now 2'],
  ['a new type parameter without a default', 'export type T<A> = A[]', 'export type T<A, B> = A[]', 'T<B> is new and required'],
  ['a narrowed constraint', fn('<A>(a: A): A'), fn('<A extends string>(a: A): A'), 'f<A> was unknown, and is now string'],
  ['swapped type parameters', 'export type T<A, B> = { a: A }', 'export type T<B, A> = { a: A }', 'T.a is now another type parameter'],
  ['a changed branch of a recursive type', tree('number'), tree('string'), 'Deep was number, and is now string'],
  ['a constructor that needs more', 'export declare class C { #private; constructor() }', 'export declare class C { #private; constructor(a: 1) }', 'C(a) is new and required'],
  ['a schema that needs more', zod('z.ZodObject<{ a: z.ZodString }>'), zod('z.ZodObject<{ a: z.ZodString; b: z.ZodString }>'), 'schema input.b is new and required'],
  ['a schema without its methods', zod('z.ZodString'), zod('z.ZodType<string, string>'), 'schema was a ZodString, and is now a ZodType'],
]

// biome-ignore format: a table
const ADDITIONS = [
  ['a new export', fn('(): void'), `${fn('(): void')} export type T = 1`],
  ['a new optional member', thing('a: 1', taken + given), thing('a: 1; b?: 1', taken + given)],
  ['a new member of a result', thing('a: 1', given), thing('a: 1; b: 1', given)],
  ['a member of a result that is now always there', thing('a?: 1', given), thing('a: 1', given)],
  ['a new optional parameter', thing('m(a: 1): void', taken + given), thing('m(a: 1, b?: 1): void', taken + given)],
  ['a new argument for a callback', fn('(on: () => void): void'), fn('(on: (a: 1) => void): void')],
  ['a type parameter with a default', thing('m(a: { b: 1 }): void'), 'export interface Thing<A extends object = { b: 1 }> { m(a: A): void }'],
  ['a widened input', fn(`(a: 'x', b: 1[], c: 1): void`), fn('(a: string | null, b: readonly 1[], c?: 1): void')],
  ['a new code', fn(`(): 'x' | 'y'`), fn(`(): 'x' | 'y' | 'z'`)],
  ['a new kind of event', fn('(): { t: 1 } | { t: 2 }'), fn('(): { t: 1 } | { t: 2; a?: 1 } | { t: 3 }')],
  ['a new overload', fn('(a: 1): void'), fn('(a: 2, b: 2): void') + fn('(a: 1): void')],
  ['renamed parameters', fn('<A>(a: A): A'), fn('<B>(b: B): B')],
  ['a type renamed behind an alias', thing('next?: Thing', taken), `interface Other { next?: Other } export { type Other as Thing }; ${fn('(): void')} export declare function take(other: Other): void`],
  ['a plain type for an inferred one', `import * as z from 'zod'; export type T = z.infer<z.ZodObject<{ a: z.ZodOptional<z.ZodString> }>>`, 'export interface T { a?: string | undefined }'],
  ['a schema with a new default', zod('z.ZodObject<{ a: z.ZodString }>'), zod('z.ZodObject<{ a: z.ZodString; b: z.ZodDefault<z.ZodString> }>')],
  ['an unchanged recursive type', tree('number'), tree('number')],
  ['a type that expands for ever', 'export interface Box<A> { wrap(): Box<A[]> }', 'export interface Box<A> { wrap(): Box<A[]>; a?: A }'],
  ['a class with a new method and other private members', `export declare class Thing { #private; private a; } ${taken}`, `export declare class Thing { #private; private b; m(): void } ${taken}`],
]

// One program judges every row, each as a package of its own.
let judged
function breaksOf(row) {
  const rows = [...BREAKS, ...ADDITIONS]
  const side = column =>
    recordOf(Object.fromEntries(rows.map((each, at) => [`p${at}`, { index: each[column] }])))
  judged ??= breaksBetween(side(1), side(2))
  const prefix = `p${rows.findIndex(([name]) => name === row)}: `
  return judged.filter(line => line.startsWith(prefix)).map(line => line.slice(prefix.length))
}

test.each(BREAKS)('%s is a break', (name, _before, _after, line) => {
  expect(breaksOf(name)).toEqual([line])
})

test.each(ADDITIONS)('%s is no break', name => {
  expect(breaksOf(name)).toEqual([])
})

test('a name may move to another package, and only an internal path may go', () => {
  const before = { old: { index: thing('a: 1', taken), extra: fn('(): 1'), internal: fn('(): 2') } }
  const after = {
    old: { index: `export { /** @deprecated */ take, type Thing } from 'new/internal'` },
    new: { internal: thing('a: 1', taken) },
  }
  expect(breaksBetween(recordOf(before), recordOf(after))).toEqual(['old/extra was removed'])
})

test('a record that does not compile is refused, since a lost type would fit anything', () => {
  const record = recordOf({ sample: { index: fn('(a: Lost): void') } })
  expect(() => breaksBetween(record, record)).toThrow("released/declarations.d.ts: Cannot find name 'Lost'.")
})

test('a record holds the types that the exports lead to, and nothing else', () => {
  const record = recordOf({
    one: {
      index: `import type { Options as Given } from 'two/internal';
/** Opens é. */
export declare function open(given: Given, own: Options): import('./internal.js').Handle;
interface Options {\n    secret: 'secret';\n}`,
      internal: 'export type Handle = string;\nexport declare const secret: 1;',
    },
    two: { internal: `import type { Readable } from 'node:stream';\nexport type Options = Readable;` },
  })
  expect(record).toEqual({
    'exports/one.d.ts': "export {\n  open,\n} from '../declarations.js'\n",
    'declarations.d.ts': `import { Readable } from 'node:stream'; export { Readable };

// packages/one
export type Handle = string;
export interface Options$one { secret: 'secret' }
export function open(given: Options$two, own: Options$one): Handle;

// packages/two
export type Options$two = Readable;
`,
  })
})
