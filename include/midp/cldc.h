/* The parts of Java's own library that games lean on. */
#ifndef MIDP_CLDC_H
#define MIDP_CLDC_H

#include <midp/array.h>
#include <midp/random.h>
#include <midp/streams.h>

#endif
