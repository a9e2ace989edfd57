foreach part : ['support', 'unit', 'fuzz', 'monkey', 'e2e', 'bench']
  subdir(part)
endforeach
foreach name, arguments : conformance_tests
  test(name, python, args: arguments + [conformance_runner], suite: 'conformance', timeout: 180)
endforeach
