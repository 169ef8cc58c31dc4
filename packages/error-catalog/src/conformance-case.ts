/** One named check of a layer. It resolves if the implementation that `factory` makes passes, under any test runner. */
export interface ConformanceCase<Factory> {
  readonly name: string
  run(factory: Factory): Promise<void>
}
