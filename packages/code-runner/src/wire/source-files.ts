/** The files that a program's imports compile. */
export const isSourceFile = (path: string): boolean => /\.[cm]?[jt]s$/.test(path)

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/.test(path)
