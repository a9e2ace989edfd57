runtime_sources += files(
  'bluetooth.c',
  'clips.c',
  'effects.c',
  'siemens_bitmap.c',
  'siemens_melody.c',
  'siemens_objects.c',
)
