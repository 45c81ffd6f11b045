; The app claims paratype: links when it starts, so the uninstaller has to let go of them.
!macro customUnInstall
  DeleteRegKey HKCU "Software\Classes\paratype"
!macroend
