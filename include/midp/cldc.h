/* The parts of Java's own library that games lean on. */
#ifndef MIDP_CLDC_H
#define MIDP_CLDC_H

#include <midp/arithmetic.h>
#include <midp/array.h>
#include <midp/boxes.h>
#include <midp/calendar.h>
#include <midp/checks.h>
#include <midp/connector.h>
#include <midp/enum.h>
#include <midp/floats.h>
#include <midp/hashtable.h>
#include <midp/math.h>
#include <midp/numbers.h>
#include <midp/random.h>
#include <midp/streams.h>
#include <midp/string.h>
#include <midp/string_buffer.h>
#include <midp/system.h>
#include <midp/time_zone.h>
#include <midp/vector.h>
#include <midp/weak_reference.h>

#endif
