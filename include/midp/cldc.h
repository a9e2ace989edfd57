/* The parts of Java's own library that games lean on. */
#ifndef MIDP_CLDC_H
#define MIDP_CLDC_H

#include <midp/random.h>

#endif
