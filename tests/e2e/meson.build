# Every test_*.py here is a test. `./dev test` reconfigures, which finds a new one.
e2e_environment = {
  'CANDYBAR_BUILD': meson.project_build_root(),
  'CANDYBAR_TEST_CC': ' '.join(cc.cmd_array()),
  'CANDYBAR_TEST_SANITIZE': '@0@'.format(get_option('b_sanitize')),
  'PYTHONDONTWRITEBYTECODE': '1',
}
long_tests = [
  'install', 'java_rules', 'launcher', 'limits', 'port', 'project', 'rewind', 'saves',
  'saves_at_random', 'tutorial',
]
listing = run_command('ls', meson.current_source_dir(), check: true)
foreach file : listing.stdout().split('\n')
  if file.startswith('test_') and file.endswith('.py')
    test(
      file.substring(5, -3),
      python,
      args: ['-m', 'unittest', '--verbose', fs.stem(file)],
      workdir: meson.current_source_dir(),
      env: e2e_environment,
      suite: file.startswith('test_export') ? ['e2e', 'export'] : 'e2e',
      timeout: file.startswith('test_export') ? 900 : 400,
      # The long ones go first, so that no core is left idle at the end.
      priority: file.substring(5, -3) in long_tests ? 1 : 0,
    )
  endif
endforeach
