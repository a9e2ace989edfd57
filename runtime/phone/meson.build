runtime_sources += files(
  'reset.c',
  'trace.c',
)
