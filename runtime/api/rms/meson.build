if have['sqlite']
  runtime_sources += files('database.c', 'queries.c')
else
  runtime_sources += files(is_export ? 'memory_database.c' : 'no_database.c')
endif
runtime_sources += files(
  'enumeration.c',
  'listeners.c',
  'private_copy.c',
  'record_store.c',
  'records.c',
  'save_files.c',
  'snapshot.c',
  'storage.c',
)
