/* As in Java, every class sees all the others. */
#pragma once

#include "Apple.h"
#include "Catch.h"
#include "Field.h"
