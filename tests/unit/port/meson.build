unit_tests = ['java_text', 'readers']
