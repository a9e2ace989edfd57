runtime_sources += files('meson_file.c', 'staging.c', 'templates.c', 'tree.c')

runtime_sources += custom_target(
  'project-templates',
  input: files('templates/meson.build.in'),
  output: 'template_table.c',
  command: [
    python, files('embed.py'), '@OUTPUT@', meson.current_source_dir() / 'templates', '@INPUT@',
  ],
)
