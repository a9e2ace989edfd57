runtime_sources += files(
  'collision.c',
  'game_canvas.c',
  'layer.c',
  'layer_manager.c',
  'sprite.c',
  'tiled_layer.c',
)
