/** `GET /pets/{petId}` gives `get_pets_by_petId`. */
export function madeName({ method, path }: { method: string; path: string }): string {
  const words = path.replaceAll('{', ' by ').match(/[\p{L}\d]+/gu) ?? ['root']
  return [method.toLowerCase(), ...words].join('_')
}

/** The names that are taken. */
export class Names {
  /** With the last number that was tried after each. */
  readonly #numbers: Map<string, number>

  constructor(taken: readonly string[] = []) {
    this.#numbers = new Map(taken.map(name => [name, 1]))
  }

  /** `wanted`, with a number if that is taken. It is taken afterwards. */
  free(wanted: string): string {
    let name = wanted
    let number = this.#numbers.get(wanted) ?? 1
    while (this.#numbers.has(name)) name = `${wanted}_${++number}`
    this.#numbers.set(name, 1).set(wanted, number)
    return name
  }
}
