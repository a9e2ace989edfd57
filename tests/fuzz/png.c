/* PNG files, which we tidy before libspng sees them. JPEG and GIF take the same way in. */
#include <stdlib.h>

#include "api/lcdui/graphics/decode.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cb_surface picture;
    cb_problem problem = {""};
    if (cb_decode(bytes, size, &picture, &problem)) {
        REQUIRE(picture.width > 0 && picture.height > 0);
        REQUIRE(cb_image_size_is_allowed(picture.width, picture.height, &problem));
        free(picture.pixels);
    } else {
        REQUIRE(problem.text[0]);
    }
    return 0;
}
