project(
  'candybar',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')

add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

public_include = include_directories('include')
midlet_flags = ['-fwrapv', '-fvisibility=hidden']

subdir('runtime')

# These two are defined here so that they land at the top of the build folder.
libcandybar = shared_library(
  'candybar',
  link_whole: runtime_library,
  dependencies: runtime_dependencies,
  link_args: '-Wl,-Bsymbolic-functions',
  soversion: 1,
  install: true,
)
candybar_dep = declare_dependency(link_with: libcandybar, include_directories: public_include)
candybar = executable(
  'candybar',
  program_source,
  dependencies: candybar_dep,
  install: true,
  install_rpath: '$ORIGIN/../' + get_option('libdir'),
)

subdir('midlets')
if fs.exists('packaging/meson.build')
  subdir('packaging')
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found() and not meson.is_subproject()
  if fs.exists('tests/conformance/meson.build')
    subdir('tests/conformance')
    conformance_runner = executable(
      'midp-conformance',
      conformance_sources,
      dependencies: candybar_dep,
    )
  endif
  subdir('tests')
endif
