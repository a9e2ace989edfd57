program_sources += files(
  'headless/headless.c',
  'outputs.c',
  'signals.c',
  'watchdog.c',
)

subdir('sdl')
