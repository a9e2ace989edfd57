unit_tests = ['against_java', 'collections', 'streams', 'text', 'unlike_java']

unit_test_helpers = files('operations.c')
