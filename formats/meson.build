program_sources += files(
  'changes.c',
  'descriptor.c',
  'encoding_guess.c',
  'gif_file.c',
  'gif_writer.c',
  'palette.c',
  'paths.c',
  'png_writer.c',
  'profile_text.c',
  'script.c',
  'text_file.c',
  'wav_writer.c',
)
