/* The name of each class, so that any header can mention any. */
#ifndef JAVA_classes_H
#define JAVA_classes_H

#include "java.h"

typedef struct Apple Apple;
typedef struct Catch Catch;
typedef struct Field Field;

#endif
