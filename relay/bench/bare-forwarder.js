// The least that a relay can do: pair sockets by their address and pass frames on, unread.
import { WebSocketServer } from 'ws'

const waiting = new Map()
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, clientTracking: false })
server.on('listening', () => console.log(JSON.stringify({ port: server.address().port })))
server.on('connection', (socket, { url }) => {
  socket.on('error', () => socket.terminate())
  const peer = waiting.get(url)
  if (!peer) return waiting.set(url, socket)
  waiting.delete(url)
  socket.on('message', (frame) => peer.send(frame, { binary: false }))
  peer.on('message', (frame) => socket.send(frame, { binary: false }))
})
