/* --sanitize: gets AddressSanitizer into this process. */
#ifndef CB_PROJECT_SANITIZER_H
#define CB_PROJECT_SANITIZER_H

/*
 * Starts this program again with the compiler's ASan runtime preloaded, as a sanitized plug-in
 * needs. Returns only if that runtime is there already; if it cannot be had, says why and exits
 * with the code for bad input. From then on a sanitizer's finding ends the process with code 1.
 */
void cb_project_enter_sanitizer(char **argv);

#endif
