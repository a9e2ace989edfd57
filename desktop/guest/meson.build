program_sources += files(
  'debugger.c',
  'link.c',
  'link_frontend.c',
  'playthrough.c',
  'plugin.c',
  'plugin_library.c',
)
