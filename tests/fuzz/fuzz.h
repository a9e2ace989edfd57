/* What a fuzz target defines, and what it may use. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"
#include "translator/translator.h"

/* Tries one input and returns 0. A fault is a crash, a leak, or a REQUIRE that fails. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Puts the bytes in a file in memory and returns its path. The next call replaces it. */
const char *fuzz_file(const void *bytes, size_t size);

/* A folder that goes when the process ends. Puts the bytes in the file `name` there. */
const char *fuzz_folder(void);
const char *fuzz_named_file(const char *name, const void *bytes, size_t size);

/* A request to translate Game.class, which seeds/java_source/Game.java was compiled to. */
cb_translation_request fuzz_game(void);

/* Requires that a refusal names the file at fault. */
void require_names_file(const cb_problem *problem, const char *name);

#endif
