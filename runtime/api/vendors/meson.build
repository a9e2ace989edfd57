runtime_sources += files(
  'bluetooth.c',
  'clips.c',
  'effects.c',
  'sensor.c',
  'siemens_bitmap.c',
  'siemens_melody.c',
  'siemens_objects.c',
)
