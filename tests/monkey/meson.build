monkey_calls = custom_target(
  'monkey-calls',
  output: 'calls.c',
  depfile: 'calls.d',
  command: [
    python, files('generate.py'), meson.project_source_root() / 'include/midp', '@OUTPUT@',
    '@DEPFILE@',
  ],
)
monkey = executable(
  'monkey',
  'buffers.c',
  'callbacks.c',
  'objects.c',
  'test_monkey.c',
  'values.c',
  monkey_calls,
  c_args: '-DSEEDS_DIR="@0@"'.format(meson.project_source_root() / 'tests/fuzz/seeds'),
  link_args: ['-Wl,--wrap=free', '-Wl,--wrap=realloc'],
  dependencies: test_support,
)
test('monkey', monkey, suite: 'monkey', timeout: 300)

refusals = executable('refusals', 'test_refusals.c', dependencies: test_support)
test('refusals', refusals, suite: 'monkey')
