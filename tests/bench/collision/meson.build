# No check for its header: Meson would remember a miss after the package was installed.
chipmunk = cc.find_library('chipmunk', required: false)
# Few systems package this version, so ./dev does not install it.
box2d = dependency('box2d', version: ['>= 3.1', '< 3.2'], modules: 'box2d::box2d', required: false,
                   include_type: 'system')
if chipmunk.found()
  executable(
    'bench-collision',
    'broad.c',
    'main.c',
    'pixel.c',
    box2d.found() ? 'peer_box2d.c' : [],
    c_args: '-DHAVE_BOX2D=' + (box2d.found() ? '1' : '0'),
    dependencies: [bench_harness, chipmunk, box2d, cc.find_library('m')],
  )
endif
