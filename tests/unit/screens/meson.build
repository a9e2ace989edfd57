unit_tests = ['choice', 'text', 'form', 'alert', 'input']
