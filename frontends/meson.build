program_sources += files(
  'headless/headless.c',
  'outputs.c',
  'real_time.c',
  'signals' + on_windows + '.c',
  'watchdog.c',
)

subdir('sdl')
