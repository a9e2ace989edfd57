unit_tests = ['commands', 'keys', 'painting']
unit_test_helpers = files('probe.c')
