unit_tests = ['mathfp']
