conformance_sources = files('graphics_ops.c', 'image_ops.c', 'layer_ops.c', 'runner.c')
conformance_tests = {}
foreach folder : ['vectors', 'specified']
  conformance_tests += {folder: [files('judge.py'), meson.current_source_dir() / folder]}
endforeach
