unit_tests = ['font', 'draw_text', 'text_layout', 'fallback']
unit_test_helpers = files('page.c')

test(
  'sheets',
  python,
  args: ['-B', files('test_sheets.py')],
  suite: 'font',
  timeout: 180,
)
