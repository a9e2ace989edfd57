unit_tests = ['thread', 'timer']
