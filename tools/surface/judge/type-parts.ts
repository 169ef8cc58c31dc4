import type { Node } from 'typescript/ast'
import { isParameterDeclaration } from 'typescript/ast/is'
import {
  type Checker,
  ElementFlags,
  type Signature,
  SymbolFlags,
  type Type,
  TypeFlags,
  type TypeParameter,
  type Symbol as TypeSymbol,
} from 'typescript/sync'
import type { Presence } from './break.js'

export interface Parameter {
  readonly name: string
  readonly type: Type
  readonly presence: Presence
  readonly isRest: boolean
}

/** A rest parameter of tuple type counts as the parameters that it spells out. */
export function parametersOf(checker: Checker, signature: Signature): Parameter[] {
  return signature.getParameters().flatMap((symbol): Parameter[] => {
    const { name } = symbol
    const type = checker.getTypeOfSymbol(symbol)
    const node = symbol.valueDeclaration?.resolve()
    const declaration = node && isParameterDeclaration(node) ? node : undefined
    const isRest = Boolean(declaration?.dotDotDotToken)
    if (!isRest || !type.isTupleType())
      return [
        { name, type, isRest, presence: isRest || declaration?.questionToken ? 'optional' : 'required' },
      ]
    const { elementFlags } = type.getTarget()
    return checker.getTypeArguments(type).map((element, index) => ({
      name: `${name}[${index}]`,
      type: element,
      isRest: Boolean((elementFlags[index] ?? 0) & ElementFlags.Variable),
      presence: elementFlags[index] === ElementFlags.Required ? 'required' : 'optional',
    }))
  })
}

const declaredOn = (node: Node | undefined): Node[] => [
  ...((node as { typeParameters?: readonly Node[] } | undefined)?.typeParameters ?? []),
]

/** The type parameters of an interface, class or alias. */
export function typeParametersOf(checker: Checker, symbol: TypeSymbol): readonly TypeParameter[] {
  const nodes =
    symbol.declarations.map(handle => declaredOn(handle.resolve())).find(each => each.length > 0) ?? []
  return nodes.map(node => checker.getTypeAtLocation(node)).filter(type => type.isTypeParameter())
}

/**
 * What identifies a type parameter when it is renamed: its position, and whether a signature or a type declares it.
 * That of an `infer` or a mapped type has only its name.
 */
export function placeOf(type: TypeParameter): string {
  if (type.isThisType) return 'this'
  const node = type.getSymbol()?.declarations[0]?.resolve()
  const index = node ? declaredOn(node.parent).indexOf(node) : -1
  if (!node || index === -1) return `${type.getSymbol()?.name}`
  return `${'parameters' in node.parent && node.parent.parameters ? 'signature' : 'type'} ${index}`
}

export const isPrivate = (member: TypeSymbol): boolean => member.name.includes('#private')

export const isZodSchema = (type: Type): boolean => type.getProperties().some(({ name }) => name === '_zod')

export const presenceOf = (member: TypeSymbol | undefined): Presence =>
  member && (member.flags & SymbolFlags.Optional ? 'optional' : 'required')

/** Whether a type has members that can be listed, and does not wait for a type argument. */
export function hasMembers(type: Type): boolean {
  if (type.isIntersectionType()) return type.getTypes().every(hasMembers)
  return type.isObjectType() && !(type.isMappedType() && isGeneric(type.getConstraintType()))
}

function isGeneric(type: Type): boolean {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().some(isGeneric)
  return Boolean(type.flags & TypeFlags.Instantiable)
}

/** The operator and operands of a type that the compiler cannot work out yet, such as `T extends A ? B : C`. */
export function formulaOf(type: Type): { operator: string; operands: readonly Type[] } | undefined {
  if (type.isConditionalType()) {
    const operands = [type.getCheckType(), type.getExtendsType(), type.getTrueType(), type.getFalseType()]
    return { operator: 'extends', operands }
  }
  if (type.isIndexedAccessType())
    return { operator: '[]', operands: [type.getObjectType(), type.getIndexType()] }
  if (type.isIndexType()) return { operator: 'keyof', operands: [type.getTarget()] }
  if (type.isStringMappingType())
    return { operator: `${type.getSymbol()?.name}`, operands: [type.getTarget()] }
  if (type.isTemplateLiteralType()) return { operator: JSON.stringify(type.texts), operands: type.getTypes() }
  if (hasMembers(type)) return undefined
  if (type.isIntersectionType()) return { operator: '&', operands: type.getTypes() }
  if (!type.isMappedType()) return undefined
  const name = type.getNameType() ?? type.getTypeParameter()
  return { operator: 'in', operands: [type.getConstraintType(), name, type.getTemplateType()] }
}
