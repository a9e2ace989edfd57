program_sources += files(
  'game.c',
  'game_cache.c',
  'jar.c',
  'port.c',
  'suite.c',
  'translation.c',
)
