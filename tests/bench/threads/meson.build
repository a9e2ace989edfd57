# It starts the scheduler itself, so it links the runtime's insides in place of the library.
executable(
  'bench-threads',
  'bench_threads.c',
  '../harness.c',
  include_directories: include_directories('..'),
  dependencies: runtime_internals,
)
