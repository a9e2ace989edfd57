unit_tests = ['attachments', 'controls', 'images', 'pixels', 'polygons']
unit_test_helpers = files('board.c')
