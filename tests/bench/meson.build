# Each folder builds its program when its peers are installed; ./dev bench runs each bench-NAME.
bench_harness = declare_dependency(
  link_with: static_library('bench_harness', 'harness.c'),
  include_directories: include_directories('.'),
  dependencies: candybar_dep,
)
foreach name : ['raster', 'collision', 'threads', 'rules', 'records', 'footprint']
  subdir(name)
endforeach
