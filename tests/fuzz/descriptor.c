/* Descriptors and manifests, in every encoding that text_file.c reads. */
#include <string.h>

#include "formats/descriptor.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *path = fuzz_file(bytes, size);
    cb_properties properties = {0};
    cb_problem problem;
    if (!cb_properties_load(&properties, path, &problem))
        require_names_file(&problem, path);
    for (int i = 0; i < properties.count; i++) {
        const cb_property *property = &properties.items[i];
        REQUIRE(*property->key && !strpbrk(property->key, "\r\n"));
        REQUIRE(!strpbrk(property->value, "\r\n"));
        REQUIRE(cb_properties_get(&properties, property->key) == property->value);
    }
    cb_properties_free(&properties);
    return 0;
}
