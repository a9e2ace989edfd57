runtime_sources += files(
  'changes.c',
  'link.c',
  'link_frontend.c',
  'outputs.c',
  'playthrough.c',
  'plugin.c',
  'plugin_library.c',
  'script.c',
  'signals.c',
)
subdir('inspector')
subdir('window')
