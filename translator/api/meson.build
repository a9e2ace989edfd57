api_tool = [python, '-B', files('../../tools/api_reference.py')]
api_sources = files('api.tsv', '../../tools/api_classes.py', '../../tools/api_table.py')

program_sources += files('api_table.c')
program_sources += custom_target(
  'api_rows',
  output: 'api_rows.c',
  command: [api_tool, 'c', '@OUTPUT@'],
  depend_files: api_sources,
)

# The boot class path for compiling a game's Java sources.
java_declarations = custom_target(
  'java_declarations',
  output: 'midp.jar',
  command: [api_tool, 'classes', '@OUTPUT@'],
  depend_files: api_sources,
  build_by_default: true,
  install: true,
  install_dir: get_option('libdir') / 'candybar/java',
)
program_sources += java_declarations # so that it is there whenever the program is
