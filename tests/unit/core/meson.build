unit_tests = ['collector', 'lifecycle', 'object', 'rules', 'text']
