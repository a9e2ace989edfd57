runtime_sources += files(
  'blit.c',
  'colour.c',
  'curves.c',
  'kernels.c',
  'kernels_avx2.c',
  'kernels_neon.c',
  'kernels_plain.c',
  'kernels_sse2.c',
  'lines.c',
)
