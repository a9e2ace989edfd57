# What `meson install` adds to the program and its midlets. Every file finds the others by a
# relative path, so an install works wherever it is put or moved to.
install_subdir('../include/midp', install_dir: get_option('includedir'))
install_subdir('../include/candybar', install_dir: get_option('includedir'))

# `candybar run game.c` looks for the headers here.
install_symlink(
  'midp',
  install_dir: get_option('libdir') / 'candybar/headers',
  pointing_to: '../..' / from_libdir['includedir'] / 'midp',
)

configure_file(
  input: 'candybar.pc.in',
  output: 'candybar.pc',
  configuration: {
    'VERSION': meson.project_version(),
    'FLAGS': ' '.join(midlet_flags),
    'BINDIR': from_libdir['bindir'],
    'INCLUDEDIR': from_libdir['includedir'],
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)

# The same two things for a project that takes candybar as a subproject.
meson.override_dependency(
  'candybar',
  declare_dependency(dependencies: candybar_dep, compile_args: midlet_flags),
)
meson.override_find_program('candybar', candybar)

if not meson.is_subproject()
  install_subdir('../docs', install_dir: get_option('datadir') / 'doc/candybar')
endif
install_data('candybar.desktop', install_dir: get_option('datadir') / 'applications')
install_data('candybar.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

if not meson.is_cross_build()
  custom_target(
    'man-page',
    input: 'candybar.1.in',
    output: 'candybar.1',
    command: [python, files('man_page.py'), candybar, '@INPUT@', '@OUTPUT@'],
    depends: libcandybar,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
