/* The makefile rule in which a C compiler lists the files that it read. */
#include <string.h>

#include "desktop/project/stamp.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_named_file("game.d", bytes, size);
    cb_names paths = {0};
    cb_stamp_list_inputs(fuzz_folder(), &paths);
    size_t total = 0;
    for (int i = 0; i < paths.count; i++) {
        REQUIRE(*paths.items[i] && !strchr(paths.items[i], '\n'));
        total += strlen(paths.items[i]);
    }
    REQUIRE(total <= size);
    cb_names_free(&paths);
    return 0;
}
