program_sources += files(
  'api_table.c',
  'arena.c',
  'bytecode.c',
  'class_file.c',
  'escape.c',
  'forwarding.c',
  'game.c',
  'jar.c',
  'names.c',
  'port.c',
  'project.c',
  'signatures.c',
  'suite.c',
  'survey.c',
  'wiring.c',
  'write_class.c',
  'write_guide.c',
  'write_midlet.c',
)

program_sources += custom_target(
  'api-table',
  input: 'api.tsv',
  output: 'api_data.c',
  command: [python, files('../../tools/api_reference.py'), 'c', '@OUTPUT@'],
)
