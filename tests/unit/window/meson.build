unit_tests = ['bridge', 'gif_writer', 'scene', 'settings', 'sound_queue', 'view', 'window']
