midlet_install_dir = get_option('libdir') / 'candybar' / 'midlets'

bundled_midlets = []
foreach id : ['collisiontest', 'roadrun', 'collisionlab', 'starassault']
  # A midlet's own meson.build passes these to shared_module().
  midlet_options = {
    'name_prefix': '',
    'c_args': midlet_flags,
    'include_directories': public_include,
    'install': true,
    'install_dir': midlet_install_dir / id,
  }
  subdir(id)

  # The descriptor and resources go beside the plug-in, which makes build/midlets/ID a midlet.
  source = meson.current_source_dir() / id
  custom_target(
    id + '-files',
    output: id + '.copied',
    command: [
      'cp', '-Ru', source / id + '.jad', source / 'res', meson.current_build_dir() / id,
    ],
    build_always_stale: true,
    build_by_default: true,
  )
  install_data(id / id + '.jad', install_dir: midlet_install_dir / id)
  install_subdir(id / 'res', install_dir: midlet_install_dir / id)
  bundled_midlets += id
endforeach
