unit_tests = ['drawing', 'labels']
unit_test_helpers = files('fake_window.c')

# Going back loads a plug-in afresh, so this program offers the whole API, as candybar does.
entangled = shared_module(
  'entangled',
  '../../e2e/midlets/entangled.c',
  name_prefix: '',
  c_args: midlet_flags,
  include_directories: public_include,
  override_options: ['b_lundef=false'],
)
if have['sqlite']
  timeline_test = executable(
    'inspector_timeline',
    'test_timeline.c',
    unit_test_helpers,
    c_args: '-DENTANGLED="@0@"'.format(entangled.full_path()),
    link_whole: runtime_library,
    export_dynamic: true,
    dependencies: test_support,
  )
  test('timeline', timeline_test, depends: entangled, suite: 'inspector', timeout: 180)
endif
