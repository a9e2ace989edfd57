program_sources += files(
  'evidence.c',
  'game.c',
  'game_cache.c',
  'handset_choice.c',
  'jar.c',
  'models.c',
  'port.c',
  'suite.c',
  'translation.c',
)
