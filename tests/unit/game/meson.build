unit_tests = ['layers']
unit_test_helpers = files('../graphics/pictures.c')
