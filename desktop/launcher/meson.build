program_sources += files(
  'catalog.c',
  'choices.c',
  'crash_report.c',
  'launcher.c',
  'manager.c',
  'menu.c',
  'menu_list.c',
  'progress_page.c',
  'shelf.c',
)
