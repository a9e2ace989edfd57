runtime_sources += files(
  '../gif_writer.c',
  '../palette.c',
  'bridge.c',
  'pace.c',
  'window.c',
)
