# The host of a game that is exported for Linux or Windows.
host_sources += files(
  '../../frontends/exported/save_file.c',
  '../cli/options.c',
  '../replay/recording.c',
  'command_line.c',
  'console_' + target + '.c',
  'main.c',
  'tape.c',
)
host_sources += program_sources

sdl = get_option('sdl_prefix')
host_dependencies += declare_dependency(
  compile_args: ['-isystem' + sdl / 'include/SDL2', '-DSDL_MAIN_HANDLED'],
  dependencies: lean_sdl_header,
)
install_data(sdl / 'lib/libSDL2.a', install_dir: '.')
install_data(get_option('library_sources') / 'libsdl2/LICENSE.txt', rename: 'SDL', install_dir: 'notices')
if target == 'windows'
  install_data('manifest.xml', install_dir: '.')
  install_data('/usr/share/doc/mingw-w64-common/copyright', rename: 'mingw-w64', install_dir: 'notices')
endif
