import { optionAttributes } from './option-schema'
import { schemaWith, type ChessSchema } from './schema'

export const schema: ChessSchema = schemaWith(optionAttributes)
