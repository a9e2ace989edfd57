unit_tests = ['object']
