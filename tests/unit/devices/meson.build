unit_tests = ['profiles']
