program_sources += files(
  'catalog.c',
  'crash_report.c',
  'launcher.c',
  'manager.c',
  'menu.c',
  'menu_list.c',
)
