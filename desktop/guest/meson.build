program_sources += files(
  'child.c',
  'debugger.c',
  'guest.c',
  'library.c',
  'link.c',
  'plugin.c',
  'process.c',
  'server.c',
)
