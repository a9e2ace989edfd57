conformance_sources = files('graphics_ops.c', 'image_ops.c', 'layer_ops.c', 'runner.c')
conformance_tests = {}
