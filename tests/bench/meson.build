# Each folder builds one program, bench-NAME, when its peers are installed.
bench_harness = declare_dependency(
  link_with: static_library('bench_harness', 'harness.c'),
  include_directories: include_directories('.'),
  dependencies: candybar_dep,
)
foreach name : ['raster', 'collision', 'threads', 'records']
  if fs.exists(name / 'meson.build')
    subdir(name)
  endif
endforeach
