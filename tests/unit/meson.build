# Each folder's meson.build sets `unit_tests`: NAME stands for the program test_NAME.c.
foreach area : [
  'core',
  'graphics',
  'font',
  'display',
  'screens',
  'game',
  'kit',
  'cldc',
  'threads',
  'rms',
  'media',
  'nokia',
  'vendors',
  'phone',
  'formats',
  'window',
  'guest',
  'inspector',
  'devices',
  'project',
  'port',
]
  # Sources that every test program of the folder shares.
  unit_test_helpers = []
  subdir(area)
  foreach name : unit_tests
    program = executable(
      area + '_' + name,
      area / 'test_' + name + '.c',
      unit_test_helpers,
      c_args: '-DTEST_DIR="@0@"'.format(meson.current_source_dir() / area),
      dependencies: test_support,
    )
    test(name, program, suite: area, timeout: 180)
  endforeach
endforeach
