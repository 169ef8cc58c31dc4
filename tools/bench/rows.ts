export interface Row {
  readonly [column: string]: string | number | boolean
}

/** Table rows, about `bytes` long as JSON. */
export function rowsOf(bytes: number): Row[] {
  const row = (id: number): Row => ({
    id,
    name: `customer ${id}`,
    email: `customer.${id}@example.com`,
    balance: (id % 9973) + 0.25,
    active: id % 3 === 0,
  })
  const count = Math.round(bytes / (JSON.stringify(row(50_000)).length + 1))
  return Array.from({ length: count }, (_, id) => row(id))
}
