/*
 * The classes of Java's library, for casts, `instanceof`, `catch`, arrays and subclasses. The class
 * of the type `midp_image` is `midp_image_class`, and so on. <midp/object.h> says what a class is.
 */
#ifndef MIDP_CLASSES_H
#define MIDP_CLASSES_H

#include <midp/base.h>
#include <midp/extension_classes.h>

/* clang-format off */
/* Each row has a C name, its base's and Java's name. */
#define MIDP_EACH_EXCEPTION(X)                                                                     \
    X(midp_exception, midp_throwable, "java.lang.Exception")                                       \
    X(midp_error, midp_throwable, "java.lang.Error")                                               \
    X(midp_runtime_exception, midp_exception, "java.lang.RuntimeException")                        \
    X(midp_arithmetic_exception, midp_runtime_exception, "java.lang.ArithmeticException")          \
    X(midp_array_store_exception, midp_runtime_exception, "java.lang.ArrayStoreException")         \
    X(midp_class_cast_exception, midp_runtime_exception, "java.lang.ClassCastException")           \
    X(midp_illegal_argument_exception, midp_runtime_exception,                                     \
      "java.lang.IllegalArgumentException")                                                        \
    X(midp_illegal_monitor_state_exception, midp_runtime_exception,                                \
      "java.lang.IllegalMonitorStateException")                                                    \
    X(midp_unsupported_operation_exception, midp_runtime_exception,                                \
      "java.lang.UnsupportedOperationException")                                                   \
    X(midp_illegal_state_exception, midp_runtime_exception, "java.lang.IllegalStateException")     \
    X(midp_index_out_of_bounds_exception, midp_runtime_exception,                                  \
      "java.lang.IndexOutOfBoundsException")                                                       \
    X(midp_negative_array_size_exception, midp_runtime_exception,                                  \
      "java.lang.NegativeArraySizeException")                                                      \
    X(midp_null_pointer_exception, midp_runtime_exception, "java.lang.NullPointerException")       \
    X(midp_security_exception, midp_runtime_exception, "java.lang.SecurityException")              \
    X(midp_array_index_out_of_bounds_exception, midp_index_out_of_bounds_exception,                \
      "java.lang.ArrayIndexOutOfBoundsException")                                                  \
    X(midp_string_index_out_of_bounds_exception, midp_index_out_of_bounds_exception,               \
      "java.lang.StringIndexOutOfBoundsException")                                                 \
    X(midp_illegal_thread_state_exception, midp_illegal_argument_exception,                        \
      "java.lang.IllegalThreadStateException")                                                     \
    X(midp_number_format_exception, midp_illegal_argument_exception,                               \
      "java.lang.NumberFormatException")                                                           \
    X(midp_empty_stack_exception, midp_runtime_exception, "java.util.EmptyStackException")         \
    X(midp_no_such_element_exception, midp_runtime_exception, "java.util.NoSuchElementException")  \
    X(midp_class_not_found_exception, midp_exception, "java.lang.ClassNotFoundException")          \
    X(midp_illegal_access_exception, midp_exception, "java.lang.IllegalAccessException")           \
    X(midp_instantiation_exception, midp_exception, "java.lang.InstantiationException")            \
    X(midp_interrupted_exception, midp_exception, "java.lang.InterruptedException")                \
    X(midp_clone_not_supported_exception, midp_exception, "java.lang.CloneNotSupportedException")  \
    X(midp_assertion_error, midp_error, "java.lang.AssertionError")                                \
    X(midp_incompatible_class_change_error, midp_error, "java.lang.IncompatibleClassChangeError")  \
    X(midp_abstract_method_error, midp_incompatible_class_change_error,                            \
      "java.lang.AbstractMethodError")                                                             \
    X(midp_no_such_field_error, midp_incompatible_class_change_error,                              \
      "java.lang.NoSuchFieldError")                                                                \
    X(midp_no_such_method_error, midp_incompatible_class_change_error,                             \
      "java.lang.NoSuchMethodError")                                                               \
    X(midp_no_class_def_found_error, midp_error, "java.lang.NoClassDefFoundError")                 \
    X(midp_virtual_machine_error, midp_error, "java.lang.VirtualMachineError")                     \
    X(midp_out_of_memory_error, midp_virtual_machine_error, "java.lang.OutOfMemoryError")          \
    X(midp_stack_overflow_error, midp_virtual_machine_error, "java.lang.StackOverflowError")       \
    X(midp_io_exception, midp_exception, "java.io.IOException")                                    \
    X(midp_eof_exception, midp_io_exception, "java.io.EOFException")                               \
    X(midp_interrupted_io_exception, midp_io_exception, "java.io.InterruptedIOException")          \
    X(midp_unsupported_encoding_exception, midp_io_exception,                                      \
      "java.io.UnsupportedEncodingException")                                                      \
    X(midp_utf_data_format_exception, midp_io_exception, "java.io.UTFDataFormatException")         \
    X(midp_connection_not_found_exception, midp_io_exception,                                      \
      "javax.microedition.io.ConnectionNotFoundException")                                         \
    X(midp_midlet_state_change_exception, midp_exception,                                          \
      "javax.microedition.midlet.MIDletStateChangeException")                                      \
    X(midp_media_exception, midp_exception, "javax.microedition.media.MediaException")             \
    X(midp_record_store_exception, midp_exception, "javax.microedition.rms.RecordStoreException")  \
    X(midp_invalid_record_id_exception, midp_record_store_exception,                               \
      "javax.microedition.rms.InvalidRecordIDException")                                           \
    X(midp_record_store_full_exception, midp_record_store_exception,                               \
      "javax.microedition.rms.RecordStoreFullException")                                           \
    X(midp_record_store_not_found_exception, midp_record_store_exception,                          \
      "javax.microedition.rms.RecordStoreNotFoundException")                                       \
    X(midp_record_store_not_open_exception, midp_record_store_exception,                           \
      "javax.microedition.rms.RecordStoreNotOpenException")                                        \
    MIDP_EACH_EXTENSION_EXCEPTION(X)

#define MIDP_EACH_BOX(X)                                                                           \
    X(midp_boolean, midp_object, "java.lang.Boolean")                                              \
    X(midp_byte, midp_object, "java.lang.Byte")                                                    \
    X(midp_character, midp_object, "java.lang.Character")                                          \
    X(midp_short, midp_object, "java.lang.Short")                                                  \
    X(midp_integer, midp_object, "java.lang.Integer")                                              \
    X(midp_long, midp_object, "java.lang.Long")                                                    \
    X(midp_float, midp_object, "java.lang.Float")                                                  \
    X(midp_double, midp_object, "java.lang.Double")

#define MIDP_EACH_CLASS(X)                                                                         \
    X(midp_string_buffer, midp_object, "java.lang.StringBuffer")                                   \
    X(midp_string_builder, midp_object, "java.lang.StringBuilder")                                 \
    X(midp_runtime, midp_object, "java.lang.Runtime")                                              \
    X(midp_thread, midp_object, "java.lang.Thread")                                                \
    X(midp_reference, midp_object, "java.lang.ref.Reference")                                      \
    X(midp_weak_reference, midp_reference, "java.lang.ref.WeakReference")                          \
    X(midp_calendar, midp_object, "java.util.Calendar")                                            \
    X(midp_date, midp_object, "java.util.Date")                                                    \
    X(midp_hashtable, midp_object, "java.util.Hashtable")                                          \
    X(midp_random, midp_object, "java.util.Random")                                                \
    X(midp_timer, midp_object, "java.util.Timer")                                                  \
    X(midp_timer_task, midp_object, "java.util.TimerTask")                                         \
    X(midp_time_zone, midp_object, "java.util.TimeZone")                                           \
    X(midp_vector, midp_object, "java.util.Vector")                                                \
    X(midp_stack, midp_vector, "java.util.Stack")                                                  \
    X(midp_input_stream, midp_object, "java.io.InputStream")                                       \
    X(midp_byte_array_input_stream, midp_input_stream, "java.io.ByteArrayInputStream")             \
    X(midp_data_input_stream, midp_input_stream, "java.io.DataInputStream")                        \
    X(midp_output_stream, midp_object, "java.io.OutputStream")                                     \
    X(midp_byte_array_output_stream, midp_output_stream, "java.io.ByteArrayOutputStream")          \
    X(midp_data_output_stream, midp_output_stream, "java.io.DataOutputStream")                     \
    X(midp_print_stream, midp_output_stream, "java.io.PrintStream")                                \
    X(midp_reader, midp_object, "java.io.Reader")                                                  \
    X(midp_input_stream_reader, midp_reader, "java.io.InputStreamReader")                          \
    X(midp_writer, midp_object, "java.io.Writer")                                                  \
    X(midp_output_stream_writer, midp_writer, "java.io.OutputStreamWriter")                        \
    X(midp_alert_type, midp_object, "javax.microedition.lcdui.AlertType")                          \
    X(midp_display, midp_object, "javax.microedition.lcdui.Display")                               \
    X(midp_command, midp_object, "javax.microedition.lcdui.Command")                               \
    X(midp_displayable, midp_object, "javax.microedition.lcdui.Displayable")                       \
    X(midp_font, midp_object, "javax.microedition.lcdui.Font")                                     \
    X(midp_graphics, midp_object, "javax.microedition.lcdui.Graphics")                             \
    X(midp_image, midp_object, "javax.microedition.lcdui.Image")                                   \
    X(midp_item, midp_object, "javax.microedition.lcdui.Item")                                     \
    X(midp_ticker, midp_object, "javax.microedition.lcdui.Ticker")                                 \
    X(midp_canvas, midp_displayable, "javax.microedition.lcdui.Canvas")                            \
    X(midp_screen, midp_displayable, "javax.microedition.lcdui.Screen")                            \
    X(midp_alert, midp_screen, "javax.microedition.lcdui.Alert")                                   \
    X(midp_form, midp_screen, "javax.microedition.lcdui.Form")                                     \
    X(midp_list, midp_screen, "javax.microedition.lcdui.List")                                     \
    X(midp_text_box, midp_screen, "javax.microedition.lcdui.TextBox")                              \
    X(midp_choice_group, midp_item, "javax.microedition.lcdui.ChoiceGroup")                        \
    X(midp_custom_item, midp_item, "javax.microedition.lcdui.CustomItem")                          \
    X(midp_date_field, midp_item, "javax.microedition.lcdui.DateField")                            \
    X(midp_gauge, midp_item, "javax.microedition.lcdui.Gauge")                                     \
    X(midp_image_item, midp_item, "javax.microedition.lcdui.ImageItem")                            \
    X(midp_spacer, midp_item, "javax.microedition.lcdui.Spacer")                                   \
    X(midp_string_item, midp_item, "javax.microedition.lcdui.StringItem")                          \
    X(midp_text_field, midp_item, "javax.microedition.lcdui.TextField")                            \
    X(midp_game_canvas, midp_canvas, "javax.microedition.lcdui.game.GameCanvas")                   \
    X(midp_layer, midp_object, "javax.microedition.lcdui.game.Layer")                              \
    X(midp_sprite, midp_layer, "javax.microedition.lcdui.game.Sprite")                             \
    X(midp_tiled_layer, midp_layer, "javax.microedition.lcdui.game.TiledLayer")                    \
    X(midp_layer_manager, midp_object, "javax.microedition.lcdui.game.LayerManager")               \
    X(midp_record_store, midp_object, "javax.microedition.rms.RecordStore")                        \
    X(midp_full_canvas, midp_canvas, "com.nokia.mid.ui.FullCanvas")                                \
    X(midp_sound, midp_object, "com.nokia.mid.sound.Sound")                                        \
    MIDP_EACH_EXTENSION_CLASS(X)

/* These have only static methods, or like MIDlet give a subclass nothing to hold. */
#define MIDP_EACH_EMPTY_CLASS(X)                                                                   \
    X(midp_math, midp_object, "java.lang.Math")                                                    \
    X(midp_system, midp_object, "java.lang.System")                                                \
    X(midp_objects, midp_object, "java.util.Objects")                                              \
    X(midp_connector, midp_object, "javax.microedition.io.Connector")                              \
    X(midp_manager, midp_object, "javax.microedition.media.Manager")                               \
    X(midp_midlet, midp_object, "javax.microedition.midlet.MIDlet")                                \
    X(midp_device_control, midp_object, "com.nokia.mid.ui.DeviceControl")                          \
    X(midp_direct_utils, midp_object, "com.nokia.mid.ui.DirectUtils")                              \
    MIDP_EACH_EXTENSION_EMPTY_CLASS(X)

#define MIDP_EACH_INTERFACE(X)                                                                     \
    X(midp_runnable, midp_object, "java.lang.Runnable")                                            \
    X(midp_auto_closeable, midp_object, "java.lang.AutoCloseable")                                 \
    X(midp_char_sequence, midp_object, "java.lang.CharSequence")                                   \
    X(midp_cloneable, midp_object, "java.lang.Cloneable")                                          \
    X(midp_serializable, midp_object, "java.io.Serializable")                                      \
    X(midp_enumeration, midp_object, "java.util.Enumeration")                                      \
    X(midp_data_input, midp_object, "java.io.DataInput")                                           \
    X(midp_data_output, midp_object, "java.io.DataOutput")                                         \
    X(midp_choice, midp_object, "javax.microedition.lcdui.Choice")                                 \
    X(midp_record_enumeration, midp_object, "javax.microedition.rms.RecordEnumeration")            \
    X(midp_command_listener, midp_object, "javax.microedition.lcdui.CommandListener")              \
    X(midp_item_command_listener, midp_object, "javax.microedition.lcdui.ItemCommandListener")     \
    X(midp_item_state_listener, midp_object, "javax.microedition.lcdui.ItemStateListener")         \
    X(midp_record_comparator, midp_object, "javax.microedition.rms.RecordComparator")              \
    X(midp_record_filter, midp_object, "javax.microedition.rms.RecordFilter")                      \
    X(midp_record_listener, midp_object, "javax.microedition.rms.RecordListener")                  \
    X(midp_connection, midp_object, "javax.microedition.io.Connection")                            \
    X(midp_direct_graphics, midp_object, "com.nokia.mid.ui.DirectGraphics")                        \
    X(midp_sound_listener, midp_object, "com.nokia.mid.sound.SoundListener")                       \
    X(midp_player_listener, midp_object, "javax.microedition.media.PlayerListener")                \
    X(midp_controllable, midp_object, "javax.microedition.media.Controllable")                     \
    X(midp_player, midp_object, "javax.microedition.media.Player")                                 \
    X(midp_control, midp_object, "javax.microedition.media.Control")                               \
    X(midp_volume_control, midp_object, "javax.microedition.media.control.VolumeControl")          \
    X(midp_tone_control, midp_object, "javax.microedition.media.control.ToneControl")              \
    MIDP_EACH_EXTENSION_INTERFACE(X)
/* clang-format on */

MIDP_BEGIN_DECLS

typedef struct midp_class midp_class;
typedef struct midp_throwable midp_throwable;

/* So that `midp_object *` is an Object, and `midp_string *` a String. */
typedef void midp_object;
typedef const char midp_string;

/* The classes that all others rest on. */
MIDP_API extern midp_class midp_object_class;
MIDP_API extern midp_class midp_class_class;
MIDP_API extern midp_class midp_string_class;
MIDP_API extern midp_class midp_throwable_class;
MIDP_API extern midp_class midp_enum_class;

/* The elements of arrays of primitive values, which have no other use. */
MIDP_API extern midp_class midp_boolean_element;
MIDP_API extern midp_class midp_byte_element;
MIDP_API extern midp_class midp_char_element;
MIDP_API extern midp_class midp_short_element;
MIDP_API extern midp_class midp_int_element;
MIDP_API extern midp_class midp_long_element;
MIDP_API extern midp_class midp_float_element;
MIDP_API extern midp_class midp_double_element;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names. */
#define MIDP_DECLARE_CLASS(type, base, name) MIDP_API extern midp_class type##_class;
#define MIDP_DECLARE_EXCEPTION(type, base, name) typedef midp_throwable type;
/* NOLINTEND(bugprone-macro-parentheses) */
MIDP_EACH_EXCEPTION(MIDP_DECLARE_EXCEPTION)
MIDP_EACH_EXCEPTION(MIDP_DECLARE_CLASS)
MIDP_EACH_BOX(MIDP_DECLARE_CLASS)
MIDP_EACH_CLASS(MIDP_DECLARE_CLASS)
MIDP_EACH_EMPTY_CLASS(MIDP_DECLARE_CLASS)
MIDP_EACH_INTERFACE(MIDP_DECLARE_CLASS)
#undef MIDP_DECLARE_CLASS
#undef MIDP_DECLARE_EXCEPTION

MIDP_END_DECLS

#endif
