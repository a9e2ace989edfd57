subdir('api')

program_sources += files(
  'base/arena.c',
  'base/escape.c',
  'read/class_file.c',
  'translator.c',
)
