; The app joins "Open with" for an ending. The ending's default value names the program that a
; double click opens, and is the player's to choose.
!macro joinOpenWith ENDING DESCRIPTION
  !define TYPE_KEY "Software\Classes\ParatypeChess.${ENDING}"
  WriteRegStr SHELL_CONTEXT "${TYPE_KEY}" "" "${DESCRIPTION}"
  WriteRegStr SHELL_CONTEXT "${TYPE_KEY}\DefaultIcon" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}",0'
  WriteRegStr SHELL_CONTEXT "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${ENDING}\OpenWithProgids" "ParatypeChess.${ENDING}" ""
  !undef TYPE_KEY

  ; An earlier installer made its description the default, and its uninstaller leaves that naming nothing.
  ReadRegStr $0 SHELL_CONTEXT "Software\Classes\.${ENDING}" ""
  ReadRegStr $1 SHELL_CONTEXT "Software\Classes\${DESCRIPTION}\shell\open\command" ""
  ${If} $0 == "${DESCRIPTION}"
  ${AndIf} $1 == ""
    DeleteRegValue SHELL_CONTEXT "Software\Classes\.${ENDING}" ""
  ${EndIf}
  ClearErrors
!macroend

!macro leaveOpenWith ENDING
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${ENDING}\OpenWithProgids" "ParatypeChess.${ENDING}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\ParatypeChess.${ENDING}"
!macroend

!macro customInstall
  !insertmacro joinOpenWith "pgn" "Chess game"
  !insertmacro joinOpenWith "fen" "Chess position"
  ; Tells Explorer that associations have changed. The uninstaller does so by itself.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

!macro customUnInstall
  !insertmacro leaveOpenWith "pgn"
  !insertmacro leaveOpenWith "fen"
  ; The app claims paratype: links when it starts, so the uninstaller has to let go of them.
  DeleteRegKey HKCU "Software\Classes\paratype"
!macroend
