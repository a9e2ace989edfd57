runtime_sources += files(
  'draw_text.c',
  'font.c',
  is_export ? 'font_baked.c' : 'font_fallback.c',
  'glyph.c',
  'style.c',
  'text.c',
  'text_layout.c',
)

# -B keeps Python from writing its caches into the source tree.
runtime_sources += custom_target(
  'font_tables',
  input: ['sheets/9.txt', 'sheets/12.txt', 'sheets/15.txt', 'sheets/18.txt'],
  output: 'font_tables.c',
  command: [python, '-B', files('make_tables.py'), '@OUTPUT@', '@INPUT@'],
  depend_files: ['compose.py', 'resize.py', 'sheet.py'],
)
