unit_tests = ['lifecycle', 'object', 'text']
