unit_tests = ['makers']
