type LogMethod = (fields: object, message: string) => void

/** The part of a pino logger that the relay uses. */
export interface RelayLog {
  /** For what happens every few seconds, such as a lone player dialling again. */
  readonly debug?: LogMethod
  readonly info: LogMethod
  readonly warn: LogMethod
  readonly error: LogMethod
}

const ignore = (): void => undefined

export const SILENT_LOG: RelayLog = { info: ignore, warn: ignore, error: ignore }
