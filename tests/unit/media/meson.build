unit_tests = ['player', 'mixer', 'tones', 'formats', 'nokia_sound', 'wav_writer']
unit_test_helpers = files('listening.c', 'sounds.c')
