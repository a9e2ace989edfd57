#include "frontends/sdl/doorbell.h"

#include <errno.h>
#include <math.h>
#include <windows.h>

static HANDLE event;

bool cb_doorbell_open(void)
{
    timeBeginPeriod(1); /* or a sleep is rounded up to 16 ms */
    errno = ENOMEM;
    return (event = CreateEventA(NULL, FALSE, FALSE, NULL)) != NULL;
}

void cb_doorbell_close(void)
{
    CloseHandle(event);
    timeEndPeriod(1);
}

void cb_doorbell_ring(void)
{
    SetEvent(event);
}

void cb_doorbell_sleep(double ms)
{
    WaitForSingleObject(event, (DWORD)ceil(ms));
}
