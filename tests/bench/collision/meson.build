chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
if chipmunk.found()
  executable(
    'bench-collision',
    'broad.c',
    'main.c',
    'pixel.c',
    dependencies: [bench_harness, chipmunk, cc.find_library('m')],
  )
endif
