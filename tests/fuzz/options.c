/* The command line, with a word on each line. What is accepted is within its limits. */
#include "desktop/cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "formats/script.h"
#include "fuzz.h"

enum { MOST_WORDS = 200 };

static bool is_within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size), *rest = text;
    char name[] = "candybar", *words[MOST_WORDS + 1] = {name};
    int count = 1;
    while (rest && count < MOST_WORDS)
        words[count++] = strsep(&rest, "\n");

    cb_options options;
    cb_problem problem = {""};
    if (cb_options_parse(&options, count, words, &problem)) {
        REQUIRE(options.argument_count <= CB_MAX_ARGUMENTS && options.path_count <= CB_MAX_PATHS);
        REQUIRE(is_within(options.time, CB_NO_LIMIT, CB_MAX_SCRIPT_TIME));
        REQUIRE(is_within(options.fps, 0, CB_MAX_FPS) && options.speed >= 0);
        REQUIRE(!options.screen_width ||
                (is_within(options.screen_width, CB_SCREEN_MIN, CB_SCREEN_MAX) &&
                 is_within(options.screen_height, CB_SCREEN_MIN, CB_SCREEN_MAX)));
    } else {
        REQUIRE(*problem.text);
    }
    cb_options_free(&options);
    free(text);
    return 0;
}
