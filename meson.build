project(
  'candybar',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-ffp-contract=off', # the runtime's own sums must be the same on every processor too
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

# With a target, this builds that target's kit in place of the program. docs/exporting.md has more.
target = get_option('target')
is_export = target != 'none'
on_windows = target == 'windows' ? '_windows' : ''
fingerprint_command = [
  python, files('desktop/export/fingerprint.py'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@',
]
if is_export
  add_project_arguments(
    '-ffunction-sections',
    '-fdata-sections',
    '-ffile-prefix-map=' + meson.project_source_root() + '=.',
    {
      'web': ['-D__SSE__', '-D__SSE2__'], # Emscripten's headers imitate these
      'windows': ['-mcmodel=small', '-I' + meson.project_source_root() / 'runtime/platform/windows',
                  '-Wno-format', '-Wno-attributes'],
    }.get(target, []),
    language: 'c',
  )
  subdir('frontends/exported/libraries')
endif

public_include = include_directories('include')

# What a midlet is compiled with, whether by `candybar run`, by Meson or through pkg-config.
# Java's arithmetic wraps and is never fused, and a game's own `pause` must not become libc's.
# The optimiser is kept from drawing conclusions that a Java programmer never had to fear.
midlet_flags = [
  '-fwrapv',
  '-fvisibility=hidden',
  '-ffp-contract=off',
  '-fno-strict-aliasing',
  '-fno-delete-null-pointer-checks',
]

# Installed files find each other by relative paths. These are from the library's folder, and back.
libdir = get_option('prefix') / get_option('libdir')
relative_paths = run_command(
  python, '-c',
  '''import os, sys
lib, programs, headers = sys.argv[1:]
for goal, start in (programs, lib), (headers, lib), (lib, programs):
    print(os.path.relpath(goal, start))''',
  libdir,
  get_option('prefix') / get_option('bindir'),
  get_option('prefix') / get_option('includedir'),
  check: true,
).stdout().split('\n')
from_libdir = {'bindir': relative_paths[0], 'includedir': relative_paths[1]}
libdir_from_bindir = relative_paths[2]

# Otherwise SDL.h declares every vector instruction, which takes longer than the rest of a file.
lean_sdl_header = declare_dependency(compile_args: '-DSDL_DISABLE_IMMINTRIN_H')

# ZIP_RDONLY
zip = dependency('libzip', version: '>= 1.0', required: get_option('zip'), include_type: 'system')

subdir('runtime')

if is_export
  program_sources = []
  subdir('formats')
  format_sources = program_sources
  program_sources = []
  subdir('frontends')
  host_sources = []
  host_dependencies = []
  subdir(target in ['web', 'libretro'] ? 'frontends' / target : 'desktop/standalone')
  subdir('frontends/exported')
  subdir_done()
endif

program_sources = thread_fibers
foreach part : ['formats', 'translator', 'frontends', 'desktop']
  subdir(part)
endforeach
program_dependencies = [
  runtime_internals,
  # An SDL_WaitEventTimeout that sleeps until there is an event
  dependency('sdl2', version: '>= 2.0.16', include_type: 'system'),
  lean_sdl_header,
  zip,
  dependency('zlib', include_type: 'system'),
  dependency('threads'),
  cc.find_library('dl', required: false),
]
program_internals = declare_dependency(
  link_with: static_library(
    'program',
    program_sources,
    dependencies: program_dependencies,
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: include_directories('.'),
  dependencies: program_dependencies,
)

# These two are defined here so that they land at the top of the build folder.
libcandybar = shared_library(
  'candybar',
  link_whole: runtime_library,
  dependencies: runtime_dependencies,
  link_args: [
    '-Wl,-Bsymbolic-functions',
    '-Wl,--version-script=' + meson.current_source_dir() / 'runtime/exports.map',
  ],
  link_depends: 'runtime/exports.map',
  soversion: 1,
  install: true,
)
candybar_dep = declare_dependency(link_with: libcandybar, include_directories: public_include)

# The program looks inside the runtime, so it has a copy of its own, and offers that to plug-ins.
# It also answers to the library's name, so that one which was linked to it loads no second copy.
candybar = executable(
  'candybar',
  program_main,
  link_whole: runtime_library,
  dependencies: program_internals,
  link_args: [
    '-Wl,-soname,libcandybar.so.1',
    '-Wl,--version-script=' + meson.current_source_dir() / 'desktop/exports.map',
  ],
  link_depends: 'desktop/exports.map',
  gnu_symbol_visibility: 'hidden',
  export_dynamic: true,
  install: true,
)

# A game that takes candybar as a subproject has no use for our games.
if not meson.is_subproject()
  subdir('midlets')
  subdir('examples')
endif
subdir('packaging')

cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka.found() and not meson.is_subproject()
  subdir('tests/conformance')
  conformance_runner = executable('midp-conformance', conformance_sources, dependencies: candybar_dep)
  subdir('tests')
endif
