runtime_sources += files(
  'log.c',
  'utf8.c',
)
