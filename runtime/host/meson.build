runtime_sources += files(
  'link.c',
  'link_frontend.c',
  'outputs.c',
  'playthrough.c',
  'plugin.c',
  'plugin_library.c',
  'script.c',
  'signals.c',
)
if fs.exists('window/meson.build')
  subdir('window')
endif
