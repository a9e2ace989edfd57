/* The settings file. Whatever is in it, the values stay in range and each fault is named. */
#include "frontends/sdl/settings.h"

#include <string.h>

#include "fuzz.h"

static const char *path;
static int complaints;

static void complain(const char *text)
{
    REQUIRE(strstr(text, path));
    complaints++;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    path = fuzz_file(bytes, size);
    complaints = 0;
    cb_settings settings;
    const bool is_clean = cb_settings_load(&settings, path, complain);
    REQUIRE(is_clean == (complaints == 0));
    const int *values = settings.values;
    REQUIRE(values[CB_SETTING_SCALE] >= 0 && values[CB_SETTING_SCALE] <= CB_MOST_SCALE);
    REQUIRE(values[CB_SETTING_VOLUME] >= 0 && values[CB_SETTING_VOLUME] <= CB_FULL_VOLUME);
    REQUIRE(values[CB_SETTING_BODY] == 0 || values[CB_SETTING_BODY] == 1);
    return 0;
}
