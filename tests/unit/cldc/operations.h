/* The calls that Answers.java makes, made with our library. */
#ifndef TEST_CLDC_OPERATIONS_H
#define TEST_CLDC_OPERATIONS_H

enum { MAX_FIELDS = 8, LINE_SIZE = 2048 };

/* The String that a field of answers.tsv stands for. */
const char *unescape(const char *field);

/* Makes the call that a line's fields name, and returns its answer after a "=". */
const char *perform(const char *const *line);

#endif
