test_support = declare_dependency(
  link_with: static_library(
    'test_support',
    'run_midlet.c',
    'support.c',
    dependencies: [cmocka, program_internals],
  ),
  include_directories: include_directories('.'),
  dependencies: [cmocka, program_internals],
)
