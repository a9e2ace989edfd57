unit_tests = ['drawing', 'formats', 'kernels', 'properties', 'shapes']
unit_test_helpers = files('kernel_check.c', 'pictures.c')
