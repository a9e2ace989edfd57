runtime_sources += files(
  'device_control.c',
  'direct_graphics.c',
  'direct_utils.c',
  'full_canvas.c',
  'gestures.c',
  'pixel_formats.c',
  'pixels.c',
  'polygons.c',
  'text_editor.c',
  'text_editor_view.c',
)
