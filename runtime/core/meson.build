runtime_sources += files(
  'device.c',
  'error.c',
  'files.c',
  'log.c',
  'object.c',
  'reset.c',
  'resources.c',
  'utf8.c',
)
