program_sources += files(
  'position.c',
  'recorder.c',
  'recording.c',
  'reel.c',
  'sitting.c',
  'take.c',
  'timeline.c',
  'transport.c',
  'watch.c',
)
