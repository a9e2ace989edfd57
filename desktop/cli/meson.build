program_sources += files(
  'command_launch.c',
  'command_list.c',
  'command_run.c',
  'locations.c',
  'options.c',
  'output_guard.c',
  'plan.c',
)

program_main = files('main.c')
