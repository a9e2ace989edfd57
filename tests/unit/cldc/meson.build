unit_tests = ['against_java', 'collections', 'streams', 'text', 'unlike_java']
