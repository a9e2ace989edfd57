# A minimum version is the first with what the comment beside it names.
optional_libraries = {
  # SQLITE_DBCONFIG_ENABLE_VIEW
  'sqlite': [dependency('sqlite3', version: '>= 3.30', required: get_option('sqlite'))],
  # ZIP_RDONLY
  'zip': [dependency('libzip', version: '>= 1.0', required: get_option('zip'))],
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
  # An SDL_WaitEventTimeout that sleeps until there is an event
  dependency('sdl2', version: '>= 2.0.16', include_type: 'system'),
  # The encoder
  dependency('spng', version: '>= 0.7', include_type: 'system'),
  dependency('threads'),
  cc.find_library('dl', required: false),
  cc.find_library('m'),
]

# config.h says which optional libraries are in: HAVE_SQLITE and so on, each 0 or 1.
config = configuration_data()
config.set_quoted('CANDYBAR_VERSION', meson.project_version())
have = {}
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
foreach module : [
  'core',
  'raster',
  'cldc',
  'lcdui',
  'game',
  'kit',
  'rms',
  'media',
  'nokia',
  'host',
  'launcher',
]
  subdir(module)
endforeach

runtime_include = [public_include, include_directories('.')]
runtime_library = static_library(
  'runtime',
  runtime_sources,
  include_directories: runtime_include,
  dependencies: runtime_dependencies,
  c_args: '-fno-semantic-interposition',
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# For tests that look inside the runtime.
runtime_internals = declare_dependency(
  link_with: runtime_library,
  include_directories: runtime_include,
  dependencies: runtime_dependencies,
)
