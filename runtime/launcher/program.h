/* The whole program is in the library, so that this is all that it exports beyond the API. */
#ifndef CB_LAUNCHER_PROGRAM_H
#define CB_LAUNCHER_PROGRAM_H

#include <midp/base.h>

/* candybar's main(). It is not for midlets. */
MIDP_API int midp_main(int argc, char **argv);

#endif
