foreach part : [
  'cli', 'devices', 'export', 'guest', 'inspector', 'launcher', 'port', 'project', 'replay', 'saves',
]
  subdir(part)
endforeach
