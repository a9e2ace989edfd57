unit_tests = have['sqlite'] ? ['record_store', 'files', 'snapshot', 'private_copy'] : []
unit_test_helpers = files('stores.c')
