fuzz_support = declare_dependency(
  link_whole: static_library(
    'fuzz_support',
    'fuzz.c',
    c_args: '-DFUZZ_DIR="@0@"'.format(meson.current_source_dir()),
    dependencies: program_internals,
  ),
  dependencies: program_internals,
)
fuzz_replay = static_library('fuzz_replay', 'replay.c', dependencies: program_internals)

# NAME.c is a target, and seeds/NAME/ holds its seeds and what it once found.
foreach name : [
  'descriptor',
  'recording',
  'profile',
  'settings',
  'sound',
  'snapshot',
  'streams',
  'png',
  'class',
  'names',
  'java_source',
  'java_project',
  'jar',
  'charsets',
  'numbers',
  'choices',
  'options',
  'make_rule',
  'save_state',
]
  sources = [name + '.c']
  if name == 'save_state'
    sources += meson.project_source_root() / 'frontends/libretro/state.c'
  endif
  replay = executable('replay_' + name, sources, link_with: fuzz_replay, dependencies: fuzz_support)
  test(name, replay, args: meson.current_source_dir() / 'seeds' / name, suite: 'fuzz')

  # run.sh sets up such a build.
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz_' + name, sources, dependencies: fuzz_support, link_args: '-fsanitize=fuzzer')
  endif
endforeach
