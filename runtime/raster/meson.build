runtime_sources += files(
  'blit.c',
  'colour.c',
  'curves.c',
  'kernels.c',
  'kernels_plain.c',
  'lines.c',
)
