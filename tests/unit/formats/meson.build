unit_tests = ['script']
