runtime_sources += files(
  'outputs.c',
  'playthrough.c',
  'plugin.c',
  'script.c',
  'signals.c',
)
if fs.exists('window/meson.build')
  subdir('window')
endif
