host_sources += files('web.c')
install_data(
  'controls.js',
  'invokes.awk',
  'main.js',
  'page.css',
  'page.html',
  'phone_run.js',
  'saves.js',
  'screen.js',
  'speaker.js',
  install_dir: '.',
)

configure_file(
  output: 'compiler',
  command: ['echo', cc.cmd_array()],
  capture: true,
  install_dir: '.',
)

# Of Debian's long account of all that Emscripten comes with, only the whole's licence applies.
custom_target(
  'emscripten-notice',
  input: '/usr/share/doc/emscripten/copyright',
  output: 'Emscripten',
  command: ['awk', '-v', 'RS=', '/^(Files:. [*]|License: Expat)[[:cntrl:]]/', '@INPUT@'],
  capture: true,
  install: true,
  install_dir: 'notices',
)
install_data('/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT', rename: 'musl', install_dir: 'notices')
