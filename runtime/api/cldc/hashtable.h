/* The inside of a Hashtable, for the shortcuts. */
#ifndef CB_CLDC_HASHTABLE_H
#define CB_CLDC_HASHTABLE_H

#include <midp/hashtable.h>

#include "api/cldc/enumeration.h"
#include "core/address_map.h"

typedef struct cb_table_entry {
    const void *key, *value;
    int hash_code;
    int64_t serial; /* when it joined its bucket, where the latest is first */
    struct cb_table_entry *next;
} cb_table_entry;

struct midp_hashtable {
    cb_collection collection;
    cb_address_map entries; /* by key, without Java's rules */
    int count;
    cb_table_entry **buckets;
    int bucket_count;
    uint32_t reciprocal; /* of bucket_count, in 2^32nds, to divide by multiplying */
    int64_t last_serial;
};

/* The bucket at (hash_code & INT32_MAX) % bucket_count, which is where Java puts that key. */
static inline cb_table_entry **cb_table_bucket(const midp_hashtable *table, int hash_code)
{
    const uint32_t hash = hash_code & INT32_MAX, count = (uint32_t)table->bucket_count;
    /* The quotient may be one too small. */
    const uint32_t rest = hash - (uint32_t)((uint64_t)hash * table->reciprocal >> 32) * count;
    return &table->buckets[rest < count ? rest : rest - count];
}

#endif
