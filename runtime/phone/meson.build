runtime_sources += files(
  'inputs.c',
  'phone.c',
  'reset.c',
  'trace.c',
)
