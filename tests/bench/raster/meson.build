pixman = dependency('pixman-1', required: false, include_type: 'system')
if pixman.found()
  executable(
    'bench-raster',
    files('main.c', 'ours.c', 'peer_pixman.c', 'peer_sdl.c', 'workload.c'),
    dependencies: [bench_harness, pixman, dependency('sdl2', include_type: 'system')],
  )
endif
