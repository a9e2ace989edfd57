/* Makes a suite from Java sources, as their author's tools would have. */
#ifndef CB_PORT_JAVA_SUITE_H
#define CB_PORT_JAVA_SUITE_H

#include <stdio.h>

#include "desktop/port/suite.h"

/* For sources that are not Unicode, where the guess is wrong. */
#define CB_SOURCE_ENCODING_PROPERTY "Candybar-Source-Encoding"

/*
 * Compiles the .java file or the folder at `path`, and sets the request's `sources`. The compiler's
 * errors go to `messages`. Either way, free the suite's properties afterwards.
 */
bool cb_java_suite_build(cb_suite *suite, const char *path, cb_translation_request *request,
                         FILE *messages, cb_problem *problem);

/* Adds only what its descriptors say. */
bool cb_java_suite_describe(cb_properties *properties, const char *path, cb_problem *problem);

#endif
