/* What a midlet may ask of the phone around it. Nothing here reaches outside the process. */
#include <midp/midlet.h>

#include "core/error.h"
#include "core/observer.h"

bool midp_platform_request(const char *url)
{
    if (!CB_NOT_NULL(url) || !*url)
        return false;
    /* The address is the midlet's, so it may not send control codes to the user's terminal. */
    char shown[256] = "";
    for (size_t i = 0; url[i] && i + 1 < sizeof shown; i++)
        shown[i] = (unsigned char)url[i] < ' ' ? (char)'?' : url[i];
    CB_SEE(CB_SAW_PLATFORM_REQUEST, .text = shown);
    cb_log("the midlet asks to open %s (not opened)", shown);
    return false;
}

int midp_check_permission(const char *permission)
{
    (void)permission;
    return 0;
}
