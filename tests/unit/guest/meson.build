unit_tests = ['copy']
