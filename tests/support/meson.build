test_support = declare_dependency(
  link_with: static_library(
    'test_support',
    'run_midlet.c',
    'support.c',
    dependencies: [cmocka, runtime_internals],
  ),
  include_directories: include_directories('.'),
  dependencies: [cmocka, runtime_internals],
)
