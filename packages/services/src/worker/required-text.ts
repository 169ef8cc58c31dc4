import { type AST, RegExpParser } from '@eslint-community/regexpp'

/** A shorter text is on too many lines to save work. */
const SHORTEST = 2
const MOST_CHOICES = 32

/** Texts of which every match holds at least one. */
type Choices = readonly string[]

/** Texts of which every match of `expression` holds one, in its case unless it ignores that. Nothing if none is known. */
export function requiredText(expression: RegExp): Choices | undefined {
  const { source, unicode, ignoreCase } = expression
  // Line ends are in no line, and U+FFFD and half a surrogate pair are not in the bytes as themselves.
  const unusable = ignoreCase ? /[^\0-\x7f]|[\n\r]/u : /[\n\r\ufffd\p{Cs}]/u
  const isUsable = (code: number): boolean => !unusable.test(String.fromCodePoint(code))

  function ofAlternatives(alternatives: readonly AST.Alternative[]): Choices | undefined {
    const each = alternatives.map(({ elements }) => ofSequence(elements))
    return each.every(choices => choices !== undefined) ? each.flat() : undefined
  }

  function ofSequence(elements: readonly AST.Element[]): Choices | undefined {
    const runs = ['']
    const nested: (Choices | undefined)[] = []
    for (const element of elements) {
      if (element.type === 'Character' && isUsable(element.value))
        runs.push(runs.pop() + String.fromCodePoint(element.value))
      else {
        runs.push('')
        nested.push(ofElement(element))
      }
    }
    const candidates = [...runs.map(run => [run]), ...nested.filter(choices => choices !== undefined)]
    return candidates
      .filter(choices => shortestOf(choices) >= SHORTEST && choices.length <= MOST_CHOICES)
      .sort((a, b) => shortestOf(b) - shortestOf(a))[0]
  }

  function ofElement(element: AST.Element): Choices | undefined {
    if (element.type === 'Quantifier') return element.min > 0 ? ofElement(element.element) : undefined
    // A group with modifiers may ignore case where the whole does not.
    const isGroup = element.type === 'CapturingGroup' || (element.type === 'Group' && !element.modifiers)
    return isGroup ? ofAlternatives(element.alternatives) : undefined
  }

  try {
    return ofAlternatives(new RegExpParser().parsePattern(source, 0, source.length, { unicode }).alternatives)
  } catch {
    // Nested too deeply for this parser. Every line is then tried.
    return undefined
  }
}

const shortestOf = (choices: Choices): number => Math.min(...choices.map(text => text.length))
