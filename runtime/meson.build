# A minimum version is the first with what the comment beside it names.
optional_libraries = {
  # SQLITE_DBCONFIG_ENABLE_VIEW
  'sqlite': [dependency('sqlite3', version: '>= 3.30', required: get_option('sqlite'))],
  'sonivox': [dependency('sonivox', required: get_option('sonivox'))],
  'sndfile': [dependency('sndfile', required: get_option('sndfile'))],
  'amr': [
    dependency('opencore-amrnb', required: get_option('amr')),
    dependency('opencore-amrwb', required: get_option('amr')),
  ],
  'jpeg': [dependency('libjpeg', required: get_option('jpeg'))],
  'gif': [cc.find_library('gif', required: get_option('gif'))],
  'freetype': [dependency('freetype2', required: get_option('freetype'))],
}

runtime_dependencies = [
  # The encoder
  is_export ? export_libraries : dependency('spng', version: '>= 0.7', include_type: 'system'),
  cc.find_library('m', required: not is_export),
]
if is_export
  optional_libraries += {'jpeg': [export_libraries], 'gif': [export_libraries]}
endif
if target == 'windows'
  runtime_dependencies += declare_dependency(
    compile_args: ['-include', meson.current_source_dir() / 'platform/posix_windows.h'],
  )
endif

# Sanitizers follow only real threads, and some C libraries have nothing else.
fibers = target in ['web', 'windows'] ? target : get_option('fibers')
if fibers == 'auto'
  can_switch = get_option('b_sanitize') == 'none' and cc.has_function('makecontext')
  fibers = can_switch ? 'ucontext' : 'threads'
endif
if fibers == 'threads'
  runtime_dependencies += dependency('threads')
endif

# config.h says which optional libraries are in: HAVE_SQLITE and so on, each 0 or 1.
config = configuration_data()
config.set_quoted('CANDYBAR_VERSION', meson.project_version())
config.set_quoted('LIBDIR_FROM_BINDIR', libdir_from_bindir)
config.set_quoted('MIDLET_FLAGS', ' '.join(midlet_flags))
config.set('DEFAULT_FIBERS', 'cb_@0@_fibers'.format(fibers == 'threads' ? 'thread' : fibers))
config.set10('IS_EXPORT', is_export)
config.set10('HAVE_ZIP', zip.found())
have = {'zip': zip.found()}
foreach name, libraries : optional_libraries
  found = true
  foreach library : libraries
    found = found and library.found()
  endforeach
  if found
    foreach library : libraries
      runtime_dependencies += library.type_name() == 'library' ? library : library.as_system()
    endforeach
  endif
  have += {name: found}
  config.set10('HAVE_' + name.to_upper(), found)
endforeach
configure_file(output: 'config.h', configuration: config)
summary(have, section: 'Optional libraries', bool_yn: true)

runtime_sources = []
foreach module : ['base', 'platform', 'core', 'raster', 'api', 'phone']
  subdir(module)
endforeach

runtime_include = [public_include, include_directories('.')]

# make_gates.py says what these are for.
gates = custom_target(
  'gates',
  output: ['gates.c', 'inner_names.h'],
  depfile: 'gates.d',
  command: [
    python, files('core/make_gates.py'), meson.project_source_root() / 'include/midp', '@OUTPUT@',
    '@DEPFILE@',
  ],
)
gates_library = static_library(
  'gates',
  gates[0],
  include_directories: runtime_include,
  gnu_symbol_visibility: 'hidden',
  pic: target != 'web',
)
runtime_library = static_library(
  'runtime',
  runtime_sources,
  gates[1],
  objects: gates_library.extract_all_objects(recursive: false),
  include_directories: runtime_include,
  dependencies: runtime_dependencies,
  c_args: [target == 'web' ? [] : '-fno-semantic-interposition', '-include', 'inner_names.h'],
  gnu_symbol_visibility: 'hidden',
  pic: target != 'web',
  install: is_export,
)

# For the program, and for tests that look inside the runtime.
runtime_internals = declare_dependency(
  link_with: runtime_library,
  include_directories: runtime_include,
  dependencies: runtime_dependencies,
)
