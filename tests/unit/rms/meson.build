unit_tests = have['sqlite'] ? ['record_store', 'files', 'snapshot'] : []
unit_test_helpers = files('stores.c')
