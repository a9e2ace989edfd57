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
)
# Meson would edit a JAR as it installs it, with a tool that only a JDK has.
meson.add_install_script(
  'sh', '-c', 'install -D -m 644 "$1" "$DESTDIR$2/midp.jar"', 'sh',
  java_declarations,
  get_option('prefix') / get_option('libdir') / 'candybar/java',
)
program_sources += java_declarations # so that it is there whenever the program is
