import {
  type Checker,
  type Signature,
  type Type,
  TypeFlags,
  type TypeParameter,
  type Symbol as TypeSymbol,
} from 'typescript/sync'
import {
  type Break,
  broken,
  distinct,
  type Flow,
  opposite,
  type Presence,
  presenceBreaks,
  under,
  unionBreaks,
} from './break.js'
import {
  formulaOf,
  hasMembers,
  isPrivate,
  isZodSchema,
  parametersOf,
  placeOf,
  presenceOf,
  typeParametersOf,
} from './type-parts.js'

const BOTH_WAYS: readonly Flow[] = ['in', 'out']
/** A generic type can expand without end. Like the compiler, stop when one has been nested in itself this often. */
const MOST_NESTINGS = 3

/**
 * Compares released types with current ones, as the compiler resolves them, so names and places do not matter.
 * Assignability alone would not do: it lets an optional member go and a method's parameter narrow, and it refuses a
 * new error code.
 */
export class TypeJudge {
  readonly #results = new Map<string, Break[]>()
  /** The ways in which each released type, or the generic type behind it, has been seen to travel. */
  readonly #flows = new Map<Type | TypeSymbol, Set<Flow>>()
  /** The default of each type parameter that is new. */
  readonly #defaults = new Map<Type, Type>()
  readonly #nested: unknown[] = []

  constructor(
    private readonly checker: Checker,
    /** Declarations outside it belong to libraries. */
    private readonly recordsFolder: string,
  ) {}

  /** Compares an exported type in the ways that values have used it, or in both if none has. */
  compareNamed(before: TypeSymbol, after: TypeSymbol): Break[] {
    const was = this.checker.getDeclaredTypeOfSymbol(before)
    const now = this.checker.getDeclaredTypeOfSymbol(after)
    const flows = this.#flows.get(before) ?? this.#flows.get(was) ?? BOTH_WAYS
    return [
      ...this.#typeParameters(
        typeParametersOf(this.checker, before),
        typeParametersOf(this.checker, after),
        'out',
      ),
      ...[...flows].flatMap(flow => this.compare(was, now, flow)),
    ]
  }

  compare(before: Type, after: Type, flow: Flow): Break[] {
    const [was, now] = [this.#plain(before), this.#plain(after)]
    for (const key of [was, was.getAliasSymbol() ?? was.getSymbol()])
      if (key) this.#flows.set(key, (this.#flows.get(key) ?? new Set<Flow>()).add(flow))
    if (was === now) return []
    const key = `${was.id} ${now.id} ${flow}`
    const known = this.#results.get(key)
    if (known) return known
    const origin = was.isConditionalType() ? was.getRoot().node.resolve() : this.#ownSymbol(was)
    if (origin && this.#nested.filter(outer => outer === origin).length >= MOST_NESTINGS) return []

    // A type that contains itself is taken to be unchanged there.
    this.#results.set(key, [])
    this.#nested.push(origin)
    const breaks = distinct(this.#unions(was, now, flow))
    this.#nested.pop()
    // A change inside a type of ours is one change. `string` turned into `number` is another in each place.
    if (origin || was.isMappedType() || breaks.length === 0) this.#results.set(key, breaks)
    else this.#results.delete(key)
    return breaks
  }

  /** Sees through `NoInfer`, and through a type parameter that released programs leave to its default. */
  #plain(type: Type): Type {
    return type.isSubstitutionType() ? this.#plain(type.getBaseType()) : (this.#defaults.get(type) ?? type)
  }

  #unions(was: Type, now: Type, flow: Flow): Break[] {
    if (now.flags & TypeFlags.Any) return this.#retyped(was, now)
    const alternativesOf = (type: Type): Type[] =>
      type.isUnionType() ? type.getTypes().flatMap(each => alternativesOf(this.#plain(each))) : [type]
    const after = alternativesOf(now)
    // An output that is now always there is an addition.
    const before = alternativesOf(was).filter(
      (each, _, all) =>
        flow === 'in' || all.length === 1 || !(each.flags & TypeFlags.Undefined) || after.includes(each),
    )
    const isSingle = !was.isUnionType() && !now.isUnionType()
    return unionBreaks(before, after, flow, {
      compare: (a, b) => (isSingle ? this.#singles(a, b, flow) : this.compare(a, b, flow)),
      familyOf: type =>
        type.isLiteralType()
          ? typeof type.value
          : hasMembers(type) && !this.checker.isArrayLikeType(type)
            ? 'object'
            : undefined,
      show: type => this.checker.typeToString(type),
    })
  }

  #singles(was: Type, now: Type, flow: Flow): Break[] {
    if (was.isTypeParameter() && now.isTypeParameter())
      return placeOf(was) === placeOf(now) ? [] : broken('is now another type parameter')
    const [formula, newFormula] = [formulaOf(was), formulaOf(now)]
    if (formula && formula.operator === newFormula?.operator) {
      if (formula.operands.length !== newFormula.operands.length) return this.#retyped(was, now)
      return (
        this.#aliases(was, now, flow) ??
        this.#pairwise(formula.operands, newFormula.operands, [
          // A table that is looked up in, such as that of the error codes, may gain entries.
          formula.operator === '[]' ? 'out' : flow,
        ])
      )
    }
    if (hasMembers(was) && hasMembers(now)) return this.#objects(was, now, flow)
    return this.#assignable(was, now, flow)
  }

  /** Compares `Alias<A>` by the alias's definition and by `A`, since a recursive one unfolds for ever. */
  #aliases(was: Type, now: Type, flow: Flow): Break[] | undefined {
    const [alias, newAlias] = [was.getAliasSymbol(), now.getAliasSymbol()]
    if (!alias || !newAlias) return undefined
    const definition = this.checker.getDeclaredTypeOfSymbol(alias)
    if (definition === was) return undefined
    return [
      ...this.compare(definition, this.checker.getDeclaredTypeOfSymbol(newAlias), flow),
      ...this.#pairwise(was.getAliasTypeArguments(), now.getAliasTypeArguments(), [flow]),
    ]
  }

  #objects(was: Type, now: Type, flow: Flow): Break[] {
    if (isZodSchema(was) && isZodSchema(now)) return this.#zodSchemas(was, now)
    if (!this.#isLibrarys(was) && !this.#isLibrarys(now)) return this.#members(was, now, flow)
    if (!was.isTypeReference() || !now.isTypeReference()) return this.#assignable(was, now, flow)

    const [wasArray, isArray] = [this.checker.isArrayType(was), this.checker.isArrayType(now)]
    const mutable = flow === 'in' ? was : now
    const isSameContainer =
      was.getTarget() === now.getTarget() || (wasArray && isArray && mutable.getSymbol()?.name === 'Array')
    if (!isSameContainer) return this.#assignable(was, now, flow)
    const count = was.getTarget().getTypeParameters().length
    const [before = [], after = []] = [was, now].map(type =>
      this.checker.getTypeArguments(type).slice(0, count),
    )
    return under(wasArray ? '[]' : '', this.#pairwise(before, after, [flow]))
  }

  /** A schema promises its methods, what it accepts and what it gives, and not how it is put together. */
  #zodSchemas(was: Type, now: Type): Break[] {
    const methods = new Set(now.getProperties().map(({ name }) => name))
    if (was.getProperties().some(({ name }) => !methods.has(name)))
      return broken(`was a ${was.getSymbol()?.name}, and is now a ${now.getSymbol()?.name}`)
    const side = (name: string, flow: Flow): Break[] => {
      const [before, after] = [was, now].map(type => this.checker.getTypeOfPropertyOfType(type, `_${name}`))
      return before && after ? under(` ${name}`, this.compare(before, after, flow)) : this.#retyped(was, now)
    }
    return [...side('input', 'in'), ...side('output', 'out')]
  }

  #members(was: Type, now: Type, given: Flow): Break[] {
    // A program makes neither an `Oda` nor an object with private fields. It only hands back one that it was given.
    const flow = was.getSymbol()?.name === 'Oda' || was.getProperties().some(isPrivate) ? 'out' : given
    const [before, after] = [was, now].map(
      type => new Map(type.getProperties().map(each => [each.name, each])),
    )
    const names = new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])
    const members = [...names].flatMap(name => {
      const [old, current] = [before?.get(name), after?.get(name)]
      if (old && isPrivate(old)) return []
      if (current && isPrivate(current)) return flow === 'in' ? broken('now has private fields') : []
      const presence = presenceBreaks(presenceOf(old), presenceOf(current), flow)
      if (presence.length > 0 || !old || !current) return under(`.${name}`, presence)
      const isFrozen = !this.checker.isReadonlySymbol(old) && this.checker.isReadonlySymbol(current)
      return under(`.${name}`, [
        ...(isFrozen ? broken('is now readonly') : []),
        ...this.compare(this.checker.getTypeOfSymbol(old), this.checker.getTypeOfSymbol(current), flow),
      ])
    })
    const indexes = was.getIndexInfos().flatMap(({ keyType, valueType }) => {
      const current = now.getIndexInfos().find(each => each.keyType === keyType)
      return under('.*', current ? this.compare(valueType, current.valueType, flow) : broken('was removed'))
    })
    return [
      ...members,
      ...indexes,
      ...this.#overloads(was.getCallSignatures(), now.getCallSignatures(), flow),
      ...this.#overloads(was.getConstructSignatures(), now.getConstructSignatures(), flow),
    ]
  }

  /** Each form that may be called needs one that serves it. */
  #overloads(before: readonly Signature[], after: readonly Signature[], flow: Flow): Break[] {
    const [called, serving] = flow === 'out' ? [before, after] : [after, before]
    if (before.length > 0 && after.length === 0) return broken('can no longer be called')
    return called.flatMap(form => {
      const [closest] = serving
        .map(other =>
          flow === 'out' ? this.#signatures(form, other, flow) : this.#signatures(other, form, flow),
        )
        .toSorted((a, b) => a.length - b.length)
      return closest ?? broken('must now be a function')
    })
  }

  #signatures(before: Signature, after: Signature, flow: Flow): Break[] {
    const generics = this.#typeParameters(before.getTypeParameters(), after.getTypeParameters(), flow)
    const [was, now] = [parametersOf(this.checker, before), parametersOf(this.checker, after)]
    const parameters = (was.length < now.length ? now : was).flatMap(({ name }, index) => {
      const [old, current] = [was[index], now[index]]
      const presence = presenceBreaks(old?.presence, current?.presence, opposite(flow))
      if (presence.length > 0 || !old || !current) return under(`(${name})`, presence)
      if (old.isRest !== current.isRest) return under(`(${name})`, this.#retyped(old.type, current.type))
      return under(`(${name})`, this.compare(old.type, current.type, opposite(flow)))
    })
    const guarded = this.checker.getTypePredicateOfSignature(before)?.type
    const newGuarded = this.checker.getTypePredicateOfSignature(after)?.type
    return [
      ...generics,
      ...parameters,
      ...under('()', this.compare(before.getReturnType(), after.getReturnType(), flow)),
      ...(guarded && newGuarded ? under('()', this.compare(guarded, newGuarded, flow)) : []),
      ...(guarded && !newGuarded ? broken('is no longer a type guard') : []),
    ]
  }

  #typeParameters(before: readonly TypeParameter[], after: readonly TypeParameter[], flow: Flow): Break[] {
    for (const added of after.slice(before.length)) {
      const fallback = added.getDefault()
      if (fallback) this.#defaults.set(added, fallback)
    }
    const presence = (type: TypeParameter | undefined): Presence =>
      type && (type.getDefault() ? 'optional' : 'required')
    const bound = (type: TypeParameter): Type => type.getConstraint() ?? this.checker.getUnknownType()
    return (before.length < after.length ? after : before).flatMap((named, index) => {
      const [was, now] = [before[index], after[index]]
      const [fallback, newFallback] = [was?.getDefault(), now?.getDefault()]
      return under(`<${named.getSymbol()?.name}>`, [
        ...presenceBreaks(presence(was), presence(now), 'in'),
        ...(was && now ? this.compare(bound(was), bound(now), opposite(flow)) : []),
        ...(fallback && newFallback ? this.#pairwise([fallback], [newFallback], BOTH_WAYS) : []),
      ])
    })
  }

  #pairwise(before: readonly Type[], after: readonly Type[], flows: readonly Flow[]): Break[] {
    return before.flatMap((was, index) => flows.flatMap(flow => this.compare(was, after[index] ?? was, flow)))
  }

  #assignable(was: Type, now: Type, flow: Flow): Break[] {
    const [source, target] = flow === 'in' ? [was, now] : [now, was]
    return this.checker.isTypeAssignableTo(source, target) ? [] : this.#retyped(was, now)
  }

  #retyped(was: Type, now: Type): Break[] {
    return broken(`was ${this.checker.typeToString(was)}, and is now ${this.checker.typeToString(now)}`)
  }

  /** An array, a tuple, or a class or interface that the records only import, such as `Promise` or `Readable`. */
  #isLibrarys(type: Type): boolean {
    return (
      type.isTupleType() || ((type.isTypeReference() || type.isClassOrInterface()) && !this.#ownSymbol(type))
    )
  }

  #ownSymbol(type: Type): TypeSymbol | undefined {
    const symbol = type.getSymbol()
    const path = symbol?.declarations[0]?.path.toLowerCase()
    return path?.startsWith(this.recordsFolder.toLowerCase()) ? symbol : undefined
  }
}
