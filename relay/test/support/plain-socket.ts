import { on, once } from 'node:events'
import { onTestFinished } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'

export type Frame = Record<string, unknown>

export const frame = (message: Frame): string => JSON.stringify({ v: 1, seq: 0, ts: 0, ...message })

/** A client with no logic of its own. It is cut off when the test ends. */
export async function openSocket(url: string, options: ClientOptions = {}) {
  const socket = new WebSocket(url, options)
  onTestFinished(() => socket.terminate())
  const inbox = on(socket, 'message', { close: ['close'] })
  const closed = new Promise<number>((resolve) => socket.on('close', resolve))
  await once(socket, 'open')

  /** The next frame as it was sent, or `null` once the connection has ended. */
  const nextText = async (): Promise<string | null> => {
    const { done, value } = await inbox.next()
    return done ? null : String(value[0])
  }
  const next = async (): Promise<Frame | null> => JSON.parse((await nextText()) ?? 'null')
  const send = (message: Frame): void => socket.send(frame(message))
  return {
    socket,
    closed,
    send,
    next,
    nextText,
    ask(message: Frame) {
      send(message)
      return next()
    },
    /** Every frame from here to the end of the connection. */
    async rest(): Promise<Frame[]> {
      const frames = []
      for (let each = await next(); each; each = await next()) frames.push(each)
      return frames
    },
  }
}

/** Seats a host and a guest, and reads everything that the relay says about it. */
export async function pairUp(address: string, code: string, guestOptions: ClientOptions = {}) {
  const host = await openSocket(`${address}/?room=${code}`)
  const guest = await openSocket(`${address}/?room=${code}`, guestOptions)
  const answers = [
    await host.ask({ type: 'room.create', token: 'host-token' }),
    await guest.ask({ type: 'room.join', token: 'guest-token' }),
  ]
  if (answers.some((answer) => answer?.code !== code))
    throw new Error(`Not seated: ${JSON.stringify(answers)}`)
  await Promise.all([host.next(), guest.next()])
  return { host, guest }
}
