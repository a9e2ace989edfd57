runtime_sources += files(
  'decode.c',
  'decode_gif.c',
  'decode_jpeg.c',
  'decode_png.c',
  'draw_images.c',
  'draw_shapes.c',
  'graphics.c',
  'image.c',
)
