program_sources += files(
  'outputs.c',
  'signals.c',
  'watchdog.c',
)

subdir('sdl')
