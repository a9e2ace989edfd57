unit_tests = ['bridge', 'gif_writer', 'scene', 'settings', 'sound_queue', 'texture', 'view', 'window']
