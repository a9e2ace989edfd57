runtime_sources += files(
  'address_map.c',
  'arithmetic.c',
  'array.c',
  'calendar.c',
  'chars.c',
  'connector.c',
  'data_input_stream.c',
  'encoding.c',
  'enumeration.c',
  'hashtable.c',
  'input_stream.c',
  'numbers.c',
  'output_stream.c',
  'pool.c',
  'random.c',
  'reader.c',
  'string_buffer.c',
  'string_build.c',
  'string_convert.c',
  'string_search.c',
  'system.c',
  'vector.c',
)

if fs.exists('threads/meson.build')
  subdir('threads')
endif
