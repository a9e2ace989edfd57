runtime_sources += files(
  'angle.c',
  'box.c',
  'circle.c',
  'mathfp.c',
  'mathfp_text.c',
  'sweep.c',
  'tools.c',
)
