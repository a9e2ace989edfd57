program_sources += files(
  'recorder.c',
  'recording.c',
  'timeline.c',
  'transport.c',
  'watch.c',
)
