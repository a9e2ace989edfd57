/* What may be a name in the project, beside those of C, of its headers and of the API. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/name/names.h"

static const char reserved[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double else"
    " enum extern false float for goto if inline int long nullptr register restrict return short"
    " signed sizeof static static_assert struct switch thread_local true typedef typeof"
    " typeof_unqual union unsigned void volatile while"
    " NULL offsetof unreachable setjmp longjmp sigsetjmp jmp_buf va_list va_start va_arg va_end "
    "va_copy"
    " fmod fmodf errno stdin stdout stderr linux unix i386 cdecl pascal near far DECIMAL_DIG WIN32"
    " WIN64 WINNT EMSCRIPTEN self super"
    /* java.h's */
    " ARRAY_CLASS ARRAY_OF AS AT CAST CAST_ARRAY CATCH CHECK COUNT DIV END_TRY FALL_THROUGH "
    "FINALLY GIVE_WAY "
    "INITIALIZE"
    " INSTANCE_OF INTERFACE JOIN LENGTH LONG_DIV LONG_REM LONG_USHR METHOD METHODS MISSING NEW"
    " NEW_ARRAY NEW_ARRAY_2D NEW_ARRAY_AS NEW_OBJECTS NN OBJECT OBJECTS_OF RECURSIVE REM SAME SET"
    " STORE SYNCHRONIZED TABLE_AS TABLE_OF THROW TRY USHR ";

/* Families of the headers' macros and of the libraries' functions. */
static const char *const reserved_starts[] = {
    "MIDP_", "midp_",   "JAVA_",   "java_",  "INT8_",      "INT16_", "INT32_", "INT64_",
    "INT_",  "INTPTR_", "INTMAX_", "UINT",   "PTRDIFF_",   "WCHAR_", "WINT_",  "FLT_",
    "DBL_",  "LDBL_",   "SIZE_M",  "SIZE_W", "SIG_ATOMIC", "SDL_"};

static bool has_reserved_start(const char *name)
{
    for (int i = 0; i < CB_COUNT(reserved_starts); i++)
        if (cb_starts_with(name, reserved_starts[i]))
            return true;
    return false;
}

static bool is_reserved(const char *name)
{
    const size_t length = strlen(name);
    return strstr(reserved, cb_arena_format(" %s ", name)) ||
           (length > 2 && islower((uint8_t)*name) && strcmp(name + length - 2, "_t") == 0);
}

const char *cb_take_name(cb_map *taken, const char *wanted)
{
    if (has_reserved_start(cb_arena_format("%s_", wanted)))
        wanted = cb_arena_format("%s%s", isupper((uint8_t)*wanted) ? "My" : "my_", wanted);
    int *uses = cb_map_get(taken, wanted);
    if (!uses) {
        cb_map_put(taken, wanted, uses = CB_ARENA_NEW(int, 1));
        *uses = 1;
        if (!is_reserved(wanted))
            return wanted;
    }
    const char *gap = isdigit((uint8_t)wanted[strlen(wanted) - 1]) ? "_" : "";
    return cb_take_name(taken, cb_arena_format("%s%s%d", wanted, gap, ++*uses));
}

const char *cb_snake_case(const char *java_name)
{
    const char *name = cb_identifier(java_name + strspn(java_name, "_$"));
    bool has_lower = false;
    for (const char *at = name; *at; at++)
        has_lower |= islower((uint8_t)*at) != 0;
    if (!has_lower)
        return name;
    char *snake = cb_arena_alloc(2 * strlen(name) + 1, 1), *end = snake;
    for (const char *at = name; *at; at++) {
        if (at > name && isupper((uint8_t)*at) && at[-1] != '_' &&
            (!isupper((uint8_t)at[-1]) || islower((uint8_t)at[1])))
            *end++ = '_';
        *end++ = (char)tolower((uint8_t)*at);
    }
    return snake;
}
