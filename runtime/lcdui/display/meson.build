runtime_sources += files(
  'canvas.c',
  'command.c',
  'command_bar.c',
  'display.c',
  'display_traits.c',
  'displayable.c',
  'effects.c',
  'keypad.c',
  'options_menu.c',
  'painter.c',
  'picture.c',
  'serial_calls.c',
)
