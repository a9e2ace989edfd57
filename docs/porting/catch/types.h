/* The game's classes, by name. */
#pragma once

#include <midp/midp.h>

typedef struct Apple Apple;
typedef struct Catch Catch;
typedef struct Field Field;

/* Every object of the game starts with one of these. */
typedef enum {
    Apple_class = 1,
    Catch_class,
    Field_class,
} ClassId;

static inline ClassId class_of(const void *object)
{
    return object ? *(const ClassId *)object : (ClassId)0;
}
