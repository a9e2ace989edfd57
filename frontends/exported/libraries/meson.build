# The libraries of an export, from the source packages that tools/targets.py has unpacked. They are
# one archive, and the linker takes from it what a game needs.
from = get_option('library_sources')

jpeg_config = configuration_data({
  'BITS_IN_JSAMPLE': 8,
  'BUILD': '',
  'CMAKE_PROJECT_NAME': 'libjpeg-turbo',
  'COPYRIGHT_YEAR': '',
  'D_ARITH_CODING_SUPPORTED': 1,
  'INLINE': 'inline',
  'JPEG_LIB_VERSION': 62,
  'LIBJPEG_TURBO_VERSION_NUMBER': 0,
  'MEM_SRCDST_SUPPORTED': 1,
  'SIZE_T': '__SIZEOF_SIZE_T__',
  'THREAD_LOCAL': '',
  'VERSION': 0,
})
foreach header : ['jconfig.h', 'jconfigint.h', 'jversion.h']
  configure_file(
    input: from / 'libjpeg-turbo' / header + '.in',
    output: header,
    configuration: jpeg_config,
    format: 'cmake@',
  )
endforeach

library_sources = []
library_flags = [
  '-DSPNG_STATIC', '-DSPNG_DISABLE_OPT', '-DSTB_VORBIS_NO_STDIO', '-DSTB_VORBIS_NO_PUSHDATA_API',
]
foreach folder, names : {
  'zlib': 'adler32 compress crc32 deflate inffast inflate inftrees trees zutil',
  'libspng/spng': 'spng',
  'giflib': 'dgif_lib gif_err gifalloc openbsd-reallocarray',
  'libjpeg-turbo': '''jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor jddctmgr
    jdhuff jdinput jdmainct jdmarker jdmaster jdmerge jdphuff jdpostct jdsample jerror jidctflt
    jidctfst jidctint jidctred jmemmgr jmemnobs jquant1 jquant2 jsimd_none jutils''',
  'libstb': 'stb_vorbis',
}
  foreach name : names.split()
    library_sources += files(from / folder / name + '.c')
  endforeach
  library_flags += '-isystem' + from / folder
endforeach

export_libraries = declare_dependency(
  compile_args: library_flags,
  include_directories: include_directories('.', is_system: true),
)
static_library(
  'libraries',
  library_sources,
  dependencies: export_libraries,
  c_args: ['-w', '-DNDEBUG', '-DDYNAMIC_CRC_TABLE', '-Os'],
  gnu_symbol_visibility: 'hidden',
  pic: target != 'web',
  install: true,
)

foreach name, notice : {
  'zlib': 'zlib/LICENSE',
  'libspng': 'libspng/LICENSE',
  'giflib': 'giflib/COPYING',
  'libjpeg-turbo': 'libjpeg-turbo/LICENSE.md',
  'stb_vorbis': 'libstb/LICENSE',
}
  install_data(from / notice, rename: name, install_dir: 'notices')
endforeach
