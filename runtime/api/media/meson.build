runtime_sources += files(
  'amr.c',
  'clip.c',
  'coded.c',
  'control.c',
  'imelody.c',
  'limiter.c',
  'manager.c',
  'midi.c',
  'mixer.c',
  'mp3_frames.c',
  'nokia_sound.c',
  'notices.c',
  'ota.c',
  'pcm_wav.c',
  'playback.c',
  'player.c',
  'riff.c',
  'score.c',
  'smaf.c',
  'smaf_song.c',
  'smf.c',
  'stream.c',
  'tone_sequence.c',
)

if have['sonivox']
  runtime_sources += files('synthesiser_sonivox.c')
elif is_export
  runtime_sources += files('rendered.c', 'rendered_vorbis.c', 'synthesiser_small.c')
endif
