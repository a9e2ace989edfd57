program_sources += files(
  'catalog.c',
  'child.c',
  'child_command.c',
  'crash_report.c',
  'manager.c',
  'menu.c',
  'menu_list.c',
)
