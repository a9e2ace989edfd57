/* Device profiles. One that is accepted must be written and read back as the same handset. */
#include <stdlib.h>
#include <string.h>

#include "formats/profile_text.h"
#include "fuzz.h"

static bool parse(const void *bytes, size_t size, cb_device *device)
{
    cb_text_file file;
    cb_problem problem;
    bool is_good = cb_text_file_from_bytes(&file, "phone.txt", bytes, size, &problem);
    if (is_good) {
        cb_profile_parser parser = cb_profile_begin("phone");
        for (char *line; is_good && (line = cb_text_file_read_entry(&file));)
            is_good = cb_profile_parse_line(&parser, &file, line, &problem);
        is_good = is_good && cb_profile_finish(&parser, file.name, device, &problem);
        cb_text_file_close(&file);
    }
    if (!is_good)
        require_names_file(&problem, "phone.txt");
    return is_good;
}

static bool is_same_device(const cb_device *a, const cb_device *b)
{
    return strcmp(a->name, b->name) == 0 && strcmp(a->platform, b->platform) == 0 &&
           a->width == b->width && a->height == b->height && a->full_height == b->full_height &&
           memcmp(a->key_codes, b->key_codes, sizeof a->key_codes) == 0 &&
           memcmp(a->game_actions, b->game_actions, sizeof a->game_actions) == 0 &&
           memcmp(a->font_heights, b->font_heights, sizeof a->font_heights) == 0 &&
           a->colour_bits == b->colour_bits && a->has_pointer == b->has_pointer &&
           a->has_key_repeat == b->has_key_repeat && a->pace == b->pace;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cb_device device, again;
    if (!parse(bytes, size, &device))
        return 0;
    REQUIRE(device.width >= CB_SCREEN_MIN && device.width <= CB_SCREEN_MAX);
    REQUIRE(device.height >= CB_SCREEN_MIN && device.height <= device.full_height);

    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    cb_profile_write(out, "", &device);
    fclose(out);
    REQUIRE(parse(text, length, &again) && is_same_device(&device, &again));
    free(text);
    return 0;
}
