/*
 * java.util.Hashtable. Keys and values are what a Vector's elements are, but may not be NULL: text
 * and boxed numbers match by value, and other pointers by identity. Under Java's rules, keys match
 * by their `hashCode` and `equals`.
 */
#ifndef MIDP_HASHTABLE_H
#define MIDP_HASHTABLE_H

#include <midp/vector.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_hashtable);

/* An empty table. */
MIDP_API midp_hashtable *midp_hashtable_new(void);

/* The same with `capacity` buckets instead of 11. Negative is an IllegalArgumentException. */
MIDP_API midp_hashtable *midp_hashtable_new_with_capacity(int capacity);

/* How many keys there are, and whether there are none. */
MIDP_API int midp_hashtable_size(const midp_hashtable *table);
MIDP_API bool midp_hashtable_is_empty(const midp_hashtable *table);

/* Each returns the value that `key` had before the call, or NULL. */
MIDP_API void *midp_hashtable_get(const midp_hashtable *table, const void *key);
MIDP_API void *midp_hashtable_put(midp_hashtable *table, const void *key, const void *value);
MIDP_API void *midp_hashtable_remove(midp_hashtable *table, const void *key);

/* True if `key` has a value. */
MIDP_API bool midp_hashtable_contains_key(const midp_hashtable *table, const void *key);

/* True if some key has this value. It looks at them all. */
MIDP_API bool midp_hashtable_contains(const midp_hashtable *table, const void *value);

/* Doubles the buckets, as the table itself does when it fills. That changes the order of a walk. */
MIDP_API midp_status midp_hashtable_rehash(midp_hashtable *table);

/* Removes every key. */
MIDP_API void midp_hashtable_clear(midp_hashtable *table);

/*
 * A walk over the keys or the values, lent as by midp_vector_elements. Text and boxed numbers come
 * in the order of Sun's CLDC, and other keys in one that is the same in every run. Keys may be
 * removed meanwhile; after one is added, the walk may skip or repeat some.
 */
MIDP_API midp_enumeration *midp_hashtable_keys(midp_hashtable *table);
MIDP_API midp_enumeration *midp_hashtable_elements(midp_hashtable *table);

MIDP_END_DECLS

#define midp_hashtable_get(table, key) midp_hashtable_get(table, midp_as_element(key))
#define midp_hashtable_put(table, key, value)                                                      \
    midp_hashtable_put(table, midp_as_element(key), midp_as_element(value))
#define midp_hashtable_remove(table, key) midp_hashtable_remove(table, midp_as_element(key))
#define midp_hashtable_contains(table, value) midp_hashtable_contains(table, midp_as_element(value))
#define midp_hashtable_contains_key(table, key)                                                    \
    midp_hashtable_contains_key(table, midp_as_element(key))

#endif
