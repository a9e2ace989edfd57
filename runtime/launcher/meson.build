program_source = files('main.c')
runtime_sources += files(
  'catalog.c',
  'child.c',
  'child_command.c',
  'command_launch.c',
  'command_list.c',
  'command_run.c',
  'crash_report.c',
  'locations.c',
  'manager.c',
  'menu.c',
  'menu_list.c',
  'options.c',
  'plan.c',
  'program.c',
)
foreach part : ['project', 'port', 'devices', 'replay']
  subdir(part)
endforeach
