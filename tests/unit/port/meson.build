unit_tests = ['readers']
