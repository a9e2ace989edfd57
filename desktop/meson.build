foreach part : ['cli', 'devices', 'guest', 'inspector', 'launcher', 'port', 'project', 'replay']
  subdir(part)
endforeach
