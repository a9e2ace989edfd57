unit_tests = ['choice', 'text', 'form', 'alert', 'input', 'own_items']
