unit_tests = ['mathfp', 'contact', 'mover', 'world', 'actors']
