runtime_sources += files(
  have['sqlite'] ? 'database.c' : 'no_database.c',
  'enumeration.c',
  'listeners.c',
  'private_copy.c',
  'record_store.c',
  'records.c',
  'save_files.c',
  'snapshot.c',
  'storage.c',
)
