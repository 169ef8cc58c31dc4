/** `GET /pets/{petId}` gives `get_pets_by_petId`. */
export function madeName({ method, path }: { method: string; path: string }): string {
  const words = path.replaceAll('{', ' by ').match(/[\p{L}\d]+/gu) ?? ['root']
  return [method.toLowerCase(), ...words].join('_')
}

/** `wanted`, with a number if that is `taken`. It is taken afterwards. */
export function freeName(wanted: string, taken: Set<string | undefined>): string {
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted}_${number}`
  taken.add(name)
  return name
}
