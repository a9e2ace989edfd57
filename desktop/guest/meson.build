program_sources += files(
  'debugger.c',
  'guest.c',
  'library.c',
  'link.c',
  'plugin.c',
  'process.c',
  'server.c',
)
