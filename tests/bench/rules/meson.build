# It asks for collections itself, so it links the runtime's insides in place of the library.
boehm = dependency('bdw-gc', required: false, include_type: 'system')
if boehm.found()
  executable(
    'bench-rules',
    'bench_rules.c',
    '../harness.c',
    include_directories: include_directories('..'),
    dependencies: [runtime_internals, boehm],
  )
endif
