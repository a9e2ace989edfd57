/* The toolkit of Martin J. Wells's "J2ME Game Programming", and collision detection. */
#ifndef MIDP_KIT_H
#define MIDP_KIT_H

#include <midp/collision.h>
#include <midp/mathfp.h>
#include <midp/tools.h>

#endif
