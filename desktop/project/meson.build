program_sources += files(
  'builder.c',
  'cache.c',
  'compiler.c',
  'crew.c',
  'editor_files.c',
  'hash.c',
  'make.c',
  'meson_file.c',
  'name_list.c',
  'new.c',
  'optimizer.c',
  'progress.c',
  'sanitizer.c',
  'sources.c',
  'staging.c',
  'stamp.c',
  'templates.c',
  'toolchain.c',
  'tree.c',
)

program_sources += custom_target(
  'project-templates',
  input: files(
    'templates/README.md',
    'templates/game.c',
    'templates/game.jad',
    'templates/gitignore',
    'templates/meson.build.in',
    'templates/port/check.sh',
    'templates/port/gitignore',
    'templates/res/icon.png',
    'templates/tests/check.sh',
    'templates/tests/round.expected',
    'templates/tests/round.script',
  ),
  output: 'template_table.c',
  command: [
    python, files('embed.py'), '@OUTPUT@', meson.current_source_dir() / 'templates', '@INPUT@',
  ],
)

# The builder finds the headers through a link where cb_bundled_folder looks, so the program holds
# no path of its own. packaging/ installs such a link too.
run_command('mkdir', '-p', meson.project_build_root() / 'headers', check: true)
run_command(
  'ln', '-sfn', meson.project_source_root() / 'include/midp',
  meson.project_build_root() / 'headers/midp',
  check: true,
)
