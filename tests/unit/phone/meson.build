unit_tests = ['phone']
