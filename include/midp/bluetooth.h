/*
 * javax.bluetooth, on a phone whose radio is off. There is never a LocalDevice, so all that is left
 * are the values that a game prepares before it asks for one.
 */
#ifndef MIDP_BLUETOOTH_H
#define MIDP_BLUETOOTH_H

#include <midp/object.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_bluetooth_uuid);

/*
 * A UUID of the midlet's own, from 1 to 32 hexadecimal digits, or if it is short from 1 to 8. Other
 * lengths are an IllegalArgumentException, and other characters a NumberFormatException.
 */
MIDP_API midp_bluetooth_uuid *midp_bluetooth_uuid_new(const char *digits, bool is_short);

/* A short one from a number. Outside 32 bits is an IllegalArgumentException. */
MIDP_API midp_bluetooth_uuid *midp_bluetooth_uuid_new_from_long(int64_t value);

/* Its 128 bits in capital digits, with no leading zeros. The text is lent for its life. */
MIDP_API const char *midp_bluetooth_uuid_to_string(const midp_bluetooth_uuid *uuid);

MIDP_CLASS(midp_bluetooth_data_element);

/* The types of a DataElement. The five high bits are the kind, and the low three the size. */
enum {
    MIDP_BLUETOOTH_DATA_ELEMENT_NULL = 0,
    MIDP_BLUETOOTH_DATA_ELEMENT_U_INT_1 = 8,
    MIDP_BLUETOOTH_DATA_ELEMENT_U_INT_2 = 9,
    MIDP_BLUETOOTH_DATA_ELEMENT_U_INT_4 = 10,
    MIDP_BLUETOOTH_DATA_ELEMENT_U_INT_8 = 11,
    MIDP_BLUETOOTH_DATA_ELEMENT_U_INT_16 = 12,
    MIDP_BLUETOOTH_DATA_ELEMENT_INT_1 = 16,
    MIDP_BLUETOOTH_DATA_ELEMENT_INT_2 = 17,
    MIDP_BLUETOOTH_DATA_ELEMENT_INT_4 = 18,
    MIDP_BLUETOOTH_DATA_ELEMENT_INT_8 = 19,
    MIDP_BLUETOOTH_DATA_ELEMENT_INT_16 = 20,
    MIDP_BLUETOOTH_DATA_ELEMENT_UUID = 24,
    MIDP_BLUETOOTH_DATA_ELEMENT_STRING = 32,
    MIDP_BLUETOOTH_DATA_ELEMENT_BOOL = 40,
    MIDP_BLUETOOTH_DATA_ELEMENT_DATSEQ = 48,
    MIDP_BLUETOOTH_DATA_ELEMENT_DATALT = 56,
    MIDP_BLUETOOTH_DATA_ELEMENT_URL = 64
};

/*
 * A NULL or an empty list; a BOOL; a number that a long holds; and any other type, whose value is
 * kept as a Vector keeps an element. A type of another kind, or a number too large for it, is an
 * IllegalArgumentException.
 */
MIDP_API midp_bluetooth_data_element *midp_bluetooth_data_element_new(int type);
MIDP_API midp_bluetooth_data_element *midp_bluetooth_data_element_new_from_boolean(bool value);
MIDP_API midp_bluetooth_data_element *midp_bluetooth_data_element_new_from_long(int type,
                                                                                int64_t value);
MIDP_API midp_bluetooth_data_element *
midp_bluetooth_data_element_new_from_object(int type, const void *value);

/* The type that it was made with. */
MIDP_API int midp_bluetooth_data_element_get_data_type(const midp_bluetooth_data_element *element);

/* Its value; a list's is an Enumeration. One of another kind is a ClassCastException. */
MIDP_API bool midp_bluetooth_data_element_get_boolean(const midp_bluetooth_data_element *element);
MIDP_API int64_t midp_bluetooth_data_element_get_long(const midp_bluetooth_data_element *element);
MIDP_API void *midp_bluetooth_data_element_get_value(const midp_bluetooth_data_element *element);

/* Add to a list, and count it. What is no list is a ClassCastException. */
MIDP_API midp_status midp_bluetooth_data_element_add_element(midp_bluetooth_data_element *list,
                                                             midp_bluetooth_data_element *element);
MIDP_API int midp_bluetooth_data_element_get_size(const midp_bluetooth_data_element *list);

MIDP_END_DECLS

#define midp_bluetooth_data_element_new_from_object(type, value)                                   \
    midp_bluetooth_data_element_new_from_object(type, midp_as_element(value))

#endif
