runtime_sources += files(
  'random.c',
)

if fs.exists('threads/meson.build')
  subdir('threads')
endif
