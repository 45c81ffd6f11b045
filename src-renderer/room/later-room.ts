// What shows a room. Two players at one board never load it.
export { LeaveButton } from './LeaveButton'
export { LeaveDialog } from './LeaveDialog'
export { NameField } from './NameField'
export { RoomBar } from './RoomBar'
export { RoomStrip } from './RoomStrip'
export { RoomTerms } from './RoomTerms'
