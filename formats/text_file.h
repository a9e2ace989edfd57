/*
 * Reads the files that people type, line by line, however their editor saved them: UTF-8 with or
 * without a byte-order mark, UTF-16 or Windows-1252; LF, CRLF or CR; with or without a final
 * newline.
 */
#ifndef CB_FORMATS_TEXT_FILE_H
#define CB_FORMATS_TEXT_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

typedef struct {
    const char *name; /* lent; for messages */
    int line_number;  /* of the line last read, from 1 */
    char *text;       /* all of it, as UTF-8; the lines point into it */
    char *rest;
    bool is_unicode; /* false if it was taken for Windows-1252 */
} cb_text_file;

/* False, with a problem, if the file is unreadable, above `limit` bytes, or not text. */
bool cb_text_file_open(cb_text_file *file, const char *path, size_t limit, cb_problem *problem);

/* The same for bytes in memory, which are copied. */
bool cb_text_file_from_bytes(cb_text_file *file, const char *name, const uint8_t *bytes,
                             size_t size, cb_problem *problem);

/* The next line without its line end, or NULL. It may be written to, and lasts until the close. */
char *cb_text_file_read_line(cb_text_file *file);

/* The next line, trimmed, that is neither blank nor a comment starting with #. */
char *cb_text_file_read_entry(cb_text_file *file);

/* Fills in `problem` as "NAME:LINE: MESSAGE" and returns false. */
CB_PRINTF(3)
bool cb_text_file_refuse(const cb_text_file *file, cb_problem *problem, const char *format, ...);

void cb_text_file_close(cb_text_file *file);

/* Cuts blanks (spaces, tabs, no-break spaces) from both ends, in place. */
char *cb_trim(char *text);

/* Cuts the first word off `*text`, in place, and moves on to the next. "" if there is none. */
char *cb_take_word(char **text);

/* True if all of `text` is a decimal whole number in low..high. */
bool cb_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);

/* True if all of `text` is WIDTHxHEIGHT, with both in low..high. */
bool cb_parse_size(const char *text, int low, int high, int *width, int *height);

#endif
