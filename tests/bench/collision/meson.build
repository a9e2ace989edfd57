# No check for its header: Meson would remember a miss after the package was installed.
chipmunk = cc.find_library('chipmunk', required: false)
if chipmunk.found()
  executable(
    'bench-collision',
    'broad.c',
    'main.c',
    'pixel.c',
    dependencies: [bench_harness, chipmunk, cc.find_library('m')],
  )
endif
