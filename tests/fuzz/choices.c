/* A game's choices in the launcher. Whatever is in the file, what is saved to it is read back. */
#include "desktop/launcher/choices.h"

#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *path = fuzz_named_file("choices.txt", bytes, size);
    const cb_choices found = cb_choices_load(path), chosen = {"nokia-6600", 1.25};
    REQUIRE(found.speed >= 0 && found.speed <= 100);

    cb_problem problem;
    if (!cb_choices_save(&chosen, path, "Game", &problem)) {
        require_names_file(&problem, path);
        return 0;
    }
    const cb_choices again = cb_choices_load(path);
    REQUIRE(strcmp(again.device, chosen.device) == 0 && again.speed == chosen.speed);
    return 0;
}
