/*
 * java.util.Vector, Stack and Enumeration.
 *
 * An element is any pointer, or NULL, and is neither copied nor kept alive. The exception is text:
 * an argument of type `char *` is copied and compared by its chars, as a String would be.
 * midp_integer_new boxes a number. A bad index is an ArrayIndexOutOfBoundsException.
 *
 * Under Java's rules an element is an Object: it is kept alive, and compared by its `equals`.
 */
#ifndef MIDP_VECTOR_H
#define MIDP_VECTOR_H

#include <midp/string.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_vector);
MIDP_CLASS(midp_enumeration);
typedef midp_vector midp_stack;

/* An empty vector. */
MIDP_API midp_vector *midp_vector_new(void);

/* The same, with room for `capacity` elements. Negative is an IllegalArgumentException. */
MIDP_API midp_vector *midp_vector_new_with_capacity(int capacity);

/* The same, where the capacity grows by `increment`. If that is not positive, it doubles. */
MIDP_API midp_vector *midp_vector_new_with_increment(int capacity, int increment);

/* How many elements fit before the vector grows, by Java's rule. It starts at 10. */
MIDP_API int midp_vector_capacity(const midp_vector *vector);

/* Raises the capacity to at least `capacity`, or lowers it to the size. */
MIDP_API midp_status midp_vector_ensure_capacity(midp_vector *vector, int capacity);
MIDP_API void midp_vector_trim_to_size(midp_vector *vector);

/* How many elements there are, and whether there are none. */
MIDP_API int midp_vector_size(const midp_vector *vector);
MIDP_API bool midp_vector_is_empty(const midp_vector *vector);

/* Cuts the vector, or pads it with NULL. */
MIDP_API midp_status midp_vector_set_size(midp_vector *vector, int size);

/* The element at `index`. */
MIDP_API void *midp_vector_element_at(const midp_vector *vector, int index);

/* The element at either end. If there is none, a NoSuchElementException. */
MIDP_API void *midp_vector_first_element(const midp_vector *vector);
MIDP_API void *midp_vector_last_element(const midp_vector *vector);

/* Adds an element at the end, adds one before `index`, or replaces the one there. */
MIDP_API midp_status midp_vector_add_element(midp_vector *vector, const void *element);
MIDP_API midp_status midp_vector_insert_element_at(midp_vector *vector, const void *element,
                                                   int index);
MIDP_API midp_status midp_vector_set_element_at(midp_vector *vector, const void *element,
                                                int index);

/* Removes the element at `index`, or all of them. */
MIDP_API midp_status midp_vector_remove_element_at(midp_vector *vector, int index);
MIDP_API void midp_vector_remove_all_elements(midp_vector *vector);

/* Removes the first occurrence. False if there is none. */
MIDP_API bool midp_vector_remove_element(midp_vector *vector, const void *element);

/* Where `element` first occurs, at `from` or later. -1 if nowhere, or if refused. */
MIDP_API int midp_vector_index_of(const midp_vector *vector, const void *element);
MIDP_API int midp_vector_index_of_from(const midp_vector *vector, const void *element, int from);

/*
 * Where `element` last occurs, at `from` or earlier. -1 if nowhere, or if refused: `from` past the
 * last element is an IndexOutOfBoundsException.
 */
MIDP_API int midp_vector_last_index_of(const midp_vector *vector, const void *element);
MIDP_API int midp_vector_last_index_of_from(const midp_vector *vector, const void *element,
                                            int from);

/* True if `element` occurs. */
MIDP_API bool midp_vector_contains(const midp_vector *vector, const void *element);

/* Copies every element to the start of an array of `count` pointers. */
MIDP_API midp_status midp_vector_copy_into(const midp_vector *vector, void *array, int count);

/*
 * A walk over the elements. It is lent, so a loop in every frame needs no release: it lasts until
 * it has said that there are no more, or until 64 others on this vector were used after it. Under
 * Java's rules it is an object like any other.
 */
MIDP_API midp_enumeration *midp_vector_elements(midp_vector *vector);

/* True if an element is left. */
MIDP_API bool midp_enumeration_has_more_elements(midp_enumeration *enumeration);

/* The next element. If there is none, a NoSuchElementException. */
MIDP_API void *midp_enumeration_next_element(midp_enumeration *enumeration);

/* An empty Stack. It is a Vector, and takes all of its functions. */
MIDP_API midp_stack *midp_stack_new(void);
#define midp_stack_size midp_vector_size
#define midp_stack_empty midp_vector_is_empty
#define midp_stack_is_empty midp_vector_is_empty
#define midp_stack_element_at midp_vector_element_at
#define midp_stack_remove_all_elements midp_vector_remove_all_elements
#define midp_stack_set_size midp_vector_set_size
#define midp_stack_first_element midp_vector_first_element
#define midp_stack_last_element midp_vector_last_element
#define midp_stack_add_element midp_vector_add_element
#define midp_stack_insert_element_at midp_vector_insert_element_at
#define midp_stack_set_element_at midp_vector_set_element_at
#define midp_stack_remove_element_at midp_vector_remove_element_at
#define midp_stack_remove_element midp_vector_remove_element
#define midp_stack_index_of midp_vector_index_of
#define midp_stack_index_of_from midp_vector_index_of_from
#define midp_stack_contains midp_vector_contains
#define midp_stack_copy_into midp_vector_copy_into
#define midp_stack_elements midp_vector_elements
#define midp_stack_capacity midp_vector_capacity
#define midp_stack_ensure_capacity midp_vector_ensure_capacity
#define midp_stack_trim_to_size midp_vector_trim_to_size
#define midp_stack_last_index_of midp_vector_last_index_of
#define midp_stack_last_index_of_from midp_vector_last_index_of_from

/* Adds an element on top, and returns it. */
MIDP_API void *midp_stack_push(midp_stack *stack, const void *element);

/* The top element, which pop also removes. If there is none, an EmptyStackException. */
MIDP_API void *midp_stack_peek(const midp_stack *stack);
MIDP_API void *midp_stack_pop(midp_stack *stack);

/* How far down `element` first occurs, where the top is 1. -1 if nowhere, or if refused. */
MIDP_API int midp_stack_search(const midp_stack *stack, const void *element);

MIDP_END_DECLS

/* What makes a String of text on its way in. */
#define midp_vector_add_element(vector, element)                                                   \
    midp_vector_add_element(vector, midp_as_element(element))
#define midp_vector_insert_element_at(vector, element, index)                                      \
    midp_vector_insert_element_at(vector, midp_as_element(element), index)
#define midp_vector_set_element_at(vector, element, index)                                         \
    midp_vector_set_element_at(vector, midp_as_element(element), index)
#define midp_vector_remove_element(vector, element)                                                \
    midp_vector_remove_element(vector, midp_as_element(element))
#define midp_vector_index_of(vector, element) midp_vector_index_of(vector, midp_as_element(element))
#define midp_vector_index_of_from(vector, element, from)                                           \
    midp_vector_index_of_from(vector, midp_as_element(element), from)
#define midp_vector_last_index_of(vector, element)                                                 \
    midp_vector_last_index_of(vector, midp_as_element(element))
#define midp_vector_last_index_of_from(vector, element, from)                                      \
    midp_vector_last_index_of_from(vector, midp_as_element(element), from)
#define midp_vector_contains(vector, element) midp_vector_contains(vector, midp_as_element(element))
#define midp_stack_push(stack, element) midp_stack_push(stack, midp_as_element(element))
#define midp_stack_search(stack, element) midp_stack_search(stack, midp_as_element(element))

#endif
