# It chooses the data folder itself, so it links the runtime's insides in place of the library.
if have['sqlite']
  executable(
    'bench-records',
    'bench_records.c',
    '../harness.c',
    include_directories: include_directories('..'),
    dependencies: runtime_internals,
  )
endif
