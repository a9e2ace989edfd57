foreach part : [
  'cli', 'devices', 'guest', 'inspector', 'launcher', 'port', 'project', 'replay', 'saves',
]
  subdir(part)
endforeach
