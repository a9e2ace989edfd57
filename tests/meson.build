subdir('support')
subdir('unit')
foreach part : ['fuzz', 'monkey', 'e2e', 'bench']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
if is_variable('conformance_runner')
  foreach name, arguments : conformance_tests
    test(name, python, args: arguments + [conformance_runner], suite: 'conformance', timeout: 180)
  endforeach
endif
