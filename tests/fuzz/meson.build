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
]
  sources = [name + '.c', 'fuzz.c']
  replay = executable('replay_' + name, sources, 'replay.c', dependencies: program_internals)
  test(name, replay, args: meson.current_source_dir() / 'seeds' / name, suite: 'fuzz')

  # run.sh sets up such a build.
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable(
      'fuzz_' + name,
      sources,
      dependencies: program_internals,
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
