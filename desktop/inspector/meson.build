program_sources += files(
  'activity.c',
  'census.c',
  'charts.c',
  'drawing.c',
  'inspector.c',
  'labels.c',
  'notice.c',
  'overlay.c',
  'panel.c',
  'place.c',
  'widgets.c',
)
