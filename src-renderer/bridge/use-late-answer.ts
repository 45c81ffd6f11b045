import { useEffect, useState } from 'react'
import type { Answered, Request } from '../../src-main/core/api/requests'
import { ask } from './core-store'

/**
 * Asks once the screen has been painted, since in a browser the core shares the page's thread.
 * Asks again when the request or its `subject` changes, and never gives the answer to an earlier one.
 */
export function useLateAnswer<Asked extends Request>(
  request: Asked | null,
  subject: string,
): Answered<Asked['type']> | null {
  const question = request && JSON.stringify([request, subject])
  const [last, setLast] = useState<{ question: string; reply: Answered<Asked['type']> }>()
  useEffect(() => {
    if (question === null) return
    let isWanted = true
    const put = async (): Promise<void> => {
      const reply = isWanted && (await ask((JSON.parse(question) as [Asked])[0]))
      if (reply && isWanted) setLast({ question, reply })
    }
    requestAnimationFrame(() => setTimeout(() => void put()))
    return () => void (isWanted = false)
  }, [question])
  return last?.question === question ? last.reply : null
}
