/* A copy of a guest's process. This program is the host, and is started again to be the guest. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/device.h"
#include "desktop/guest/child.h"
#include "desktop/guest/debugger.h"
#include "desktop/guest/guest.h"
#include "support.h"

/* In place of the C library's, so that a copy is as slow to start as on a busy machine. */
pid_t setsid(void)
{
    poll(NULL, 0, 200);
    return (pid_t)syscall(SYS_setsid);
}

static void a_fresh_copy_outlives_its_original(void **state)
{
    (void)state;
    if (cb_has_debugger() || cb_has_sanitizer())
        skip(); /* no copies are made under those */
    const cb_device device = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
    cb_guest original = {.is_open = true, .lodging.is_apart = true}, copy, copy_of_copy;
    cb_problem problem;
    /* No phone is opened, so any open file will do for the midlet's library. */
    assert_true(
        cb_process_start(&original.process, STDERR_FILENO, &device, original.lodging, &problem));

    assert_true(cb_guest_copy(&copy, &original) > 0);
    cb_guest_discard(&original);
    assert_true(cb_guest_copy(&copy_of_copy, &copy) > 0);
    cb_guest_discard(&copy);
    cb_guest_discard(&copy_of_copy);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strncmp(argv[1], "--linked=", strlen("--linked=")) == 0)
        return cb_child_main((int)strtol(argv[1] + strlen("--linked="), NULL, 10));
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_fresh_copy_outlives_its_original)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
