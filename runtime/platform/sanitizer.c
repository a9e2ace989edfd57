#include "platform/sanitizer.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer's own names. */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void *__asan_get_current_fake_stack(void);
__attribute__((weak)) void *__asan_addr_is_in_fake_stack(void *fake_stack, void *address,
                                                         void **start, void **end);
/* NOLINTEND(bugprone-reserved-identifier) */

bool cb_sanitizer_is_present(void)
{
#ifdef _WIN32
    return false; /* there the address of a weak function that is missing need not be null */
#else
    return __asan_poison_memory_region != NULL;
#endif
}

void cb_sanitizer_forbid(const void *start, size_t size)
{
    if (cb_sanitizer_is_present())
        __asan_poison_memory_region(start, size);
}

void cb_sanitizer_allow(const void *start, size_t size)
{
    if (cb_sanitizer_is_present())
        __asan_unpoison_memory_region(start, size);
}

void *cb_sanitizer_locals(void)
{
    return cb_sanitizer_is_present() ? __asan_get_current_fake_stack() : NULL;
}

CB_UNSANITIZED void cb_sanitizer_visit_locals(void *locals, const void *start, const void *end,
                                              cb_memory_visitor visit)
{
    for (void *const *word = start; locals && word < (void *const *)end; word++) {
        void *frame_start, *frame_end;
        if (__asan_addr_is_in_fake_stack(locals, *word, &frame_start, &frame_end))
            visit(frame_start, frame_end);
    }
}
