# A target's kit: all that `candybar export` links with a game. tools/targets.py installs it.
host_sources += files('game.c', 'play.c')
kit_options = {
  'include_directories': [runtime_include, include_directories('../..')],
  'gnu_symbol_visibility': 'hidden',
  'pic': target != 'web',
  'install': true,
}

static_library(
  'host',
  host_sources,
  dependencies: [runtime_dependencies, host_dependencies],
  kwargs: kit_options,
)
static_library('formats', format_sources, dependencies: runtime_dependencies, kwargs: kit_options)
foreach source : statics_marks + files('without_pictures.c', 'without_vorbis.c')
  static_library(fs.stem(source), source, c_args: '-fno-data-sections', kwargs: kit_options)
endforeach

custom_target(
  'fingerprint',
  output: 'fingerprint',
  depfile: 'fingerprint.d',
  command: fingerprint_command,
  install: true,
  install_dir: '.',
)
install_data('bundle.S', 'recipe.sh', install_dir: '.')
install_data('../../LICENSE', rename: 'candybar', install_dir: 'notices')
install_subdir('../../include/midp', install_dir: 'include')
install_subdir('../../midlets', install_dir: '.')
