program_sources += files(
  'contents.c',
  'export.c',
  'files.c',
  'glyphs.c',
  'icon.c',
  'kit.c',
  'notices.c',
  'page.c',
  'sounds.c',
  'survey.c',
  'wrapping.c',
)

program_sources += custom_target(
  'fingerprint',
  output: 'fingerprint.c',
  depfile: 'fingerprint.d',
  command: fingerprint_command,
)
