/* Every name and text from a JAR passes through here, so that none of it can become code. */
#ifndef CB_TRANSLATOR_ESCAPE_H
#define CB_TRANSLATOR_ESCAPE_H

/*
 * A Java name, safe in a C comment and in Markdown's backticks: dots for slashes, and \uXXXX for
 * all but ASCII letters, digits, _ and $. A long one is cut.
 */
const char *cb_java_name(const char *name);

/* A copy of "a.b.C" as a class file has it: "a/b/C". */
char *cb_with_slashes(const char *dotted_name);

/* Letters, digits and _ only, starting with a letter. It may still be a keyword, or taken. */
const char *cb_identifier(const char *name);

/* A C string literal, with its quotes. */
const char *cb_c_string(const char *text);

/* Text for the middle of a line of Markdown. */
const char *cb_markdown(const char *text);

/* Text for a message: short, and with nothing that a terminal would obey. */
const char *cb_printable(const char *text);

#endif
