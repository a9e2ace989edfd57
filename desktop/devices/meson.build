program_sources += files('contact_sheet.c', 'profiles.c', 'sheet_layout.c')

# The profiles go where cb_bundled_folder looks, built or installed.
custom_target(
  'device-profiles',
  output: 'profiles.copied',
  command: [
    'cp', '-RuT', meson.current_source_dir() / 'profiles', meson.project_build_root() / 'devices',
  ],
  build_always_stale: true,
  build_by_default: true,
)
install_subdir(
  'profiles',
  install_dir: get_option('libdir') / 'candybar' / 'devices',
  strip_directory: true,
)
