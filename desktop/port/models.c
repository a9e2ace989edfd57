#include "desktop/port/models.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The last has no profile. */
static const cb_model models[] = {
    {"nokia-3410", CB_NOKIA, 96, 65, 65, false, true, "3410 6310i"},
    {"nokia-3510i", CB_NOKIA, 96, 65, 65, false, false, "3510 3510i 3530 3595 8910i"},
    {"nokia-7210", CB_NOKIA, 128, 96, 128, false, false,
     "2650 3100 3120 3220 3300 5100 5140 6020 6100 6220 6230 6610 6800 7210 7250 7250i 7260"},
    {"nokia-6101", CB_NOKIA, 128, 128, 160, false, false,
     "3110c 5070 5200 6060 6070 6085 6101 6111"},
    {"nokia-6600", CB_NOKIA, 176, 144, 208, false, false,
     "3230 3650 3660 6260 6600 6630 6670 6680 7610 7650 n70 n72 n91 ngage"},
    {"nokia-6230i", CB_NOKIA, 208, 156, 208, false, false, "5500 6230i 8800"},
    {"nokia-6233", CB_NOKIA, 240, 250, 320, false, false,
     "5130 5300 5310 6131 6233 6270 6280 6300 7370 e65 n73 n76 n78 n81 n82 n95"},
    {"nokia-e71", CB_NOKIA, 320, 200, 240, false, false, "e61 e62 e63 e71 e72"},
    {"nokia-n80", CB_NOKIA, 352, 288, 416, false, false, "e60 e70 n80 n90"},
    {"nokia-x3-02", CB_NOKIA, 240, 250, 320, true, false, ""},
    {"nokia-5800", CB_NOKIA, 360, 500, 640, true, false, "5230 5530 5800 n97"},
    {"siemens-m50", CB_SIEMENS, 101, 64, 64, false, true, "c55 m50 mt50"},
    {"siemens-s55", CB_SIEMENS, 101, 80, 80, false, false, "c60 m55 mc60 s55 sl55"},
    {"siemens-c65", CB_SIEMENS, 130, 130, 130, false, false, "c65 c72 sl65"},
    {"siemens-s65", CB_SIEMENS, 132, 176, 176, false, false, "c75 cx65 cx70 cx75 m65 m75 s65 s75"},
    {"samsung-x100", CB_SAMSUNG, 128, 128, 128, false, false, "c100 c200 s300 x100 x120 x600"},
    {"samsung-e250", CB_SAMSUNG, 128, 144, 160, false, false, "e100 e250 e700 e800 x640"},
    {"samsung-d500", CB_SAMSUNG, 176, 196, 220, false, false, "d500 e720 e730 x700"},
    {"samsung-d600", CB_SAMSUNG, 240, 286, 320, false, false, "d600 d820 d900 e900"},
    {"motorola-t720", CB_MOTOROLA, 120, 160, 160, false, true, "t720 t720i"},
    {"motorola-c380", CB_MOTOROLA, 128, 100, 116, false, false, "c380 c385 c650 v180 v220"},
    {"motorola-e398", CB_MOTOROLA, 176, 182, 204, false, false, "e398"},
    {"motorola-v300", CB_MOTOROLA, 176, 182, 204, false, true, "v300 v500 v525 v600"},
    {"sony-ericsson-t610", CB_SONY_ERICSSON, 128, 127, 127, false, false, "610 t610 t630 z600"},
    {"sony-ericsson-k700i", CB_SONY_ERICSSON, 176, 176, 220, false, false,
     "k550 k610 k700 k700i k750 k750i w800 w800i w810 w810i"},
    {"sony-ericsson-k800i", CB_SONY_ERICSSON, 240, 266, 320, false, false,
     "k790 k800 k800i k810 k850 w580 w850 w910"},
    {"lg-g1600", CB_LG, 128, 128, 128, false, false, "g1600"},
    {0},
};

static bool is_among(const char *word, size_t length, const char *names)
{
    for (size_t size; *names; names += size + (names[size] == ' ')) {
        size = strcspn(names, " ");
        if (size == length && strncasecmp(word, names, length) == 0)
            return true;
    }
    return false;
}

static const cb_model *model_called(const char *word, size_t length)
{
    static const char *const prefixes[] = {"",        "n",        "nokia", "se",  "sonyericsson",
                                           "siemens", "motorola", "moto",  "sgh", "samsung"};
    for (int i = 0; i < CB_COUNT(prefixes); i++) {
        const size_t skipped = strlen(prefixes[i]);
        /* Three digits alone could be anything. */
        if (length <= skipped || strncasecmp(word, prefixes[i], skipped) != 0 ||
            (length == 3 && *word <= '9'))
            continue;
        for (const cb_model *model = models; model->profile; model++)
            if (is_among(word + skipped, length - skipped, model->names))
                return model;
    }
    return NULL;
}

const cb_model *cb_model_named_in(const char *text)
{
    static const char letters[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (size_t length; *text; text += length + (length == 0)) {
        length = strspn(text, letters);
        const cb_model *model = model_called(text, length);
        if (model)
            return model;
    }
    return NULL;
}

const cb_model *cb_model_nearest(cb_maker maker, int width, int height, bool needs_pointer)
{
    const cb_model *nearest = NULL;
    int least = 0;
    for (const cb_model *model = models; model->profile; model++) {
        if (model->needs_naming || model->has_pointer != needs_pointer ||
            (model->maker != maker && !needs_pointer))
            continue;
        const int height_error = model->height == height ? 0 : abs(model->full_height - height);
        const int distance =
            2 * (abs(model->width - width) + height_error) + (model->full_height != height);
        if (!nearest || distance < least) {
            nearest = model;
            least = distance;
        }
    }
    return nearest;
}
