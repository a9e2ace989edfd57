/* midp_string_format and midp_string_format_into with a va_list, for their gates to call. */
#ifndef CB_CLDC_STRING_BUILD_H
#define CB_CLDC_STRING_BUILD_H

#include <stdarg.h>

#define CB_VPRINTF(index) __attribute__((format(printf, index, 0)))

CB_VPRINTF(1) const char *cb_string_format_list(const char *format, va_list arguments);
CB_VPRINTF(3)
const char *cb_string_format_into_list(char *buffer, int size, const char *format,
                                       va_list arguments);

#endif
