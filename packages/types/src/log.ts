export type LogLevel = 'log' | 'info' | 'warn' | 'error' | 'debug'
