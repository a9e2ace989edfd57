runtime_sources += files(
  'collision.c',
  'layer.c',
  'layer_manager.c',
  'sprite.c',
  'tiled_layer.c',
)
if fs.exists('game_canvas.c')
  runtime_sources += files('game_canvas.c')
endif
