/* What may be a name in the project, beside those of C, of its headers and of the API. */
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/name/names.h"

static const char reserved[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double else"
    " enum extern false float for goto if inline int long nullptr register restrict return short"
    " signed sizeof static static_assert struct switch thread_local true typedef typeof"
    " typeof_unqual union unsigned void volatile while"
    " NULL offsetof unreachable setjmp longjmp sigsetjmp jmp_buf va_list va_start va_arg va_end "
    "va_copy"
    " fmod fmodf errno stdin stdout stderr linux unix i386 cdecl pascal near far DECIMAL_DIG WIN32"
    " WIN64 WINNT EMSCRIPTEN self super printf getc putc getchar putchar FILE EOF BUFSIZ"
    " FILENAME_MAX FOPEN_MAX TMP_MAX SYS_OPEN L_tmpnam L_ctermid L_cuserid P_tmpdir ";

/* Families of the headers' macros and of the libraries' functions. */
static const char *const reserved_starts[] = {
    "MIDP_", "midp_",   "JAVA_",   "java_",  "INT8_",      "INT16_", "INT32_", "INT64_",
    "INT_",  "INTPTR_", "INTMAX_", "UINT",   "PTRDIFF_",   "WCHAR_", "WINT_",  "FLT_",
    "DBL_",  "LDBL_",   "SIZE_M",  "SIZE_W", "SIG_ATOMIC", "SDL_",   "SEEK_",  "RENAME_"};

static cb_map reserved_names;

static void reserve(const char *start)
{
    size_t length = 0;
    while (isalnum((uint8_t)start[length]) || start[length] == '_')
        length++;
    cb_map_put(&reserved_names, cb_arena_copy(start, length), &reserved_names);
}

/* java.h's macros and functions are read from its text, so a new one needs no entry here. */
void cb_reserve_names(void)
{
    reserved_names = (cb_map){0};
    for (const char *at = reserved; (at = strchr(at, ' '));)
        reserve(++at);
    for (const char *at = cb_java_header; (at = strchr(at, '\n'));) {
        if (cb_starts_with(++at, "#define ")) {
            reserve(at + strlen("#define "));
        } else if (isalpha((uint8_t)*at)) {
            const char *name = at + strcspn(at, "(\n");
            while (name > at && (isalnum((uint8_t)name[-1]) || name[-1] == '_'))
                name--;
            reserve(name);
        }
    }
}

const char *cb_outside_families(const char *wanted)
{
    for (int i = 0; i < CB_COUNT(reserved_starts); i++) {
        const char *start = reserved_starts[i];
        const size_t length = strlen(start) - 1;
        /* An underscore may yet be put after it. */
        if (*wanted == *start && strncmp(wanted, start, length) == 0 &&
            (wanted[length] == start[length] || (!wanted[length] && start[length] == '_')))
            return cb_arena_format("%s%s", isupper((uint8_t)*wanted) ? "My" : "my_", wanted);
    }
    return wanted;
}

bool cb_is_reserved(const char *name)
{
    const size_t length = strlen(name);
    return cb_map_get(&reserved_names, name) ||
           (length > 2 && islower((uint8_t)*name) && strcmp(name + length - 2, "_t") == 0);
}

const char *cb_numbered(const char *name, int number)
{
    return cb_arena_format("%s%s%d", name, isdigit((uint8_t)name[strlen(name) - 1]) ? "_" : "",
                           number);
}

const char *cb_take_name(cb_map *taken, const char *wanted)
{
    wanted = cb_outside_families(wanted);
    int *uses = cb_map_get(taken, wanted);
    if (!uses) {
        cb_map_put(taken, wanted, uses = CB_ARENA_NEW(int, 1));
        *uses = 1;
        if (!cb_is_reserved(wanted))
            return wanted;
    }
    const char *name;
    do
        name = cb_numbered(wanted, ++*uses);
    while (cb_map_get(taken, name));
    return cb_take_name(taken, name);
}
