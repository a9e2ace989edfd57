runtime_sources += files(
  'address_map.c',
  'array.c',
  'data_input_stream.c',
  'encoding.c',
  'input_stream.c',
  'output_stream.c',
  'pool.c',
  'random.c',
  'reader.c',
)

if fs.exists('threads/meson.build')
  subdir('threads')
endif
