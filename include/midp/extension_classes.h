/* The rest of <midp/classes.h>'s lists: the classes of the optional packages and of the makers. */
#ifndef MIDP_EXTENSION_CLASSES_H
#define MIDP_EXTENSION_CLASSES_H

/* clang-format off */
#define MIDP_EACH_EXTENSION_EXCEPTION(X)                                                           \
    X(midp_bluetooth_connection_exception, midp_io_exception,                                      \
      "javax.bluetooth.BluetoothConnectionException")                                              \
    X(midp_bluetooth_state_exception, midp_io_exception,                                           \
      "javax.bluetooth.BluetoothStateException")                                                   \
    X(midp_service_registration_exception, midp_io_exception,                                      \
      "javax.bluetooth.ServiceRegistrationException")                                              \
    X(midp_transaction_module_exception, midp_exception,                                           \
      "javax.microedition.payment.TransactionModuleException")                                     \
    X(midp_transaction_feature_exception, midp_exception,                                          \
      "javax.microedition.payment.TransactionFeatureException")                                    \
    X(midp_transaction_listener_exception, midp_exception,                                         \
      "javax.microedition.payment.TransactionListenerException")                                   \
    X(midp_transaction_payload_exception, midp_exception,                                          \
      "javax.microedition.payment.TransactionPayloadException")                                    \
    X(midp_siemens_not_allowed_exception, midp_exception, "com.siemens.mp.NotAllowedException")

#define MIDP_EACH_EXTENSION_CLASS(X)                                                               \
    X(midp_bluetooth_uuid, midp_object, "javax.bluetooth.UUID")                                    \
    X(midp_bluetooth_data_element, midp_object, "javax.bluetooth.DataElement")                     \
    X(midp_canvas_item, midp_object, "com.nokia.mid.ui.CanvasItem")                                \
    X(midp_text_editor, midp_canvas_item, "com.nokia.mid.ui.TextEditor")                           \
    X(midp_gesture_interactive_zone, midp_object,                                                  \
      "com.nokia.mid.ui.gestures.GestureInteractiveZone")                                          \
    X(midp_samsung_audio_clip, midp_object, "com.samsung.util.AudioClip")                          \
    X(midp_lg_media_player, midp_object, "mmpp.media.MediaPlayer")                                 \
    X(midp_siemens_melody, midp_object, "com.siemens.mp.game.Melody")                              \
    X(midp_siemens_melody_composer, midp_object, "com.siemens.mp.game.MelodyComposer")             \
    X(midp_siemens_extended_image, midp_object, "com.siemens.mp.game.ExtendedImage")               \
    X(midp_siemens_graphic_object, midp_object, "com.siemens.mp.game.GraphicObject")               \
    X(midp_siemens_graphic_object_manager, midp_object,                                            \
      "com.siemens.mp.game.GraphicObjectManager")                                                  \
    X(midp_siemens_sprite, midp_siemens_graphic_object, "com.siemens.mp.game.Sprite")              \
    X(midp_siemens_tiled_background, midp_siemens_graphic_object,                                  \
      "com.siemens.mp.game.TiledBackground")

#define MIDP_EACH_EXTENSION_EMPTY_CLASS(X)                                                         \
    X(midp_push_registry, midp_object, "javax.microedition.io.PushRegistry")                       \
    X(midp_file_system_registry, midp_object, "javax.microedition.io.file.FileSystemRegistry")     \
    X(midp_local_device, midp_object, "javax.bluetooth.LocalDevice")                               \
    X(midp_remote_device, midp_object, "javax.bluetooth.RemoteDevice")                             \
    X(midp_device_class, midp_object, "javax.bluetooth.DeviceClass")                               \
    X(midp_discovery_agent, midp_object, "javax.bluetooth.DiscoveryAgent")                         \
    X(midp_sensor_manager, midp_object, "javax.microedition.sensor.SensorManager")                 \
    X(midp_transaction_module, midp_object, "javax.microedition.payment.TransactionModule")        \
    X(midp_virtual_keyboard, midp_object, "com.nokia.mid.ui.VirtualKeyboard")                      \
    X(midp_orientation, midp_object, "com.nokia.mid.ui.orientation.Orientation")                   \
    X(midp_gesture_registration_manager, midp_object,                                              \
      "com.nokia.mid.ui.gestures.GestureRegistrationManager")                                      \
    X(midp_samsung_lcd_light, midp_object, "com.samsung.util.LCDLight")                            \
    X(midp_samsung_vibration, midp_object, "com.samsung.util.Vibration")                           \
    X(midp_samsung_sm, midp_object, "com.samsung.util.SM")                                         \
    X(midp_samsung_sms, midp_object, "com.samsung.util.SMS")                                       \
    X(midp_lg_back_light, midp_object, "mmpp.media.BackLight")                                     \
    X(midp_lg_vibration, midp_object, "mmpp.media.Vibration")                                      \
    X(midp_sprint_system, midp_object, "com.sprintpcs.util.System")                                \
    X(midp_siemens_call, midp_object, "com.siemens.mp.gsm.Call")                                   \
    X(midp_siemens_sms, midp_object, "com.siemens.mp.gsm.SMS")                                     \
    X(midp_siemens_light, midp_object, "com.siemens.mp.game.Light")                                \
    X(midp_siemens_vibrator, midp_object, "com.siemens.mp.game.Vibrator")                          \
    X(midp_siemens_sound, midp_object, "com.siemens.mp.game.Sound")                                \
    X(midp_siemens_image, midp_object, "com.siemens.mp.ui.Image")

#define MIDP_EACH_EXTENSION_INTERFACE(X)                                                           \
    X(midp_gui_control, midp_object, "javax.microedition.media.control.GUIControl")                \
    X(midp_video_control, midp_object, "javax.microedition.media.control.VideoControl")            \
    X(midp_input_connection, midp_object, "javax.microedition.io.InputConnection")                 \
    X(midp_output_connection, midp_object, "javax.microedition.io.OutputConnection")               \
    X(midp_stream_connection, midp_object, "javax.microedition.io.StreamConnection")               \
    X(midp_stream_connection_notifier, midp_object,                                                \
      "javax.microedition.io.StreamConnectionNotifier")                                            \
    X(midp_content_connection, midp_object, "javax.microedition.io.ContentConnection")             \
    X(midp_http_connection, midp_object, "javax.microedition.io.HttpConnection")                   \
    X(midp_https_connection, midp_object, "javax.microedition.io.HttpsConnection")                 \
    X(midp_socket_connection, midp_object, "javax.microedition.io.SocketConnection")               \
    X(midp_server_socket_connection, midp_object, "javax.microedition.io.ServerSocketConnection")  \
    X(midp_file_connection, midp_object, "javax.microedition.io.file.FileConnection")              \
    X(midp_file_system_listener, midp_object, "javax.microedition.io.file.FileSystemListener")     \
    X(midp_message, midp_object, "javax.wireless.messaging.Message")                               \
    X(midp_binary_message, midp_object, "javax.wireless.messaging.BinaryMessage")                  \
    X(midp_text_message, midp_object, "javax.wireless.messaging.TextMessage")                      \
    X(midp_message_connection, midp_object, "javax.wireless.messaging.MessageConnection")          \
    X(midp_message_listener, midp_object, "javax.wireless.messaging.MessageListener")              \
    X(midp_discovery_listener, midp_object, "javax.bluetooth.DiscoveryListener")                   \
    X(midp_service_record, midp_object, "javax.bluetooth.ServiceRecord")                           \
    X(midp_l2cap_connection, midp_object, "javax.bluetooth.L2CAPConnection")                       \
    X(midp_l2cap_connection_notifier, midp_object, "javax.bluetooth.L2CAPConnectionNotifier")      \
    X(midp_sensor_info, midp_object, "javax.microedition.sensor.SensorInfo")                       \
    X(midp_sensor_listener, midp_object, "javax.microedition.sensor.SensorListener")               \
    X(midp_sensor_connection, midp_object, "javax.microedition.sensor.SensorConnection")           \
    X(midp_sensor_channel_info, midp_object, "javax.microedition.sensor.ChannelInfo")              \
    X(midp_sensor_data, midp_object, "javax.microedition.sensor.Data")                             \
    X(midp_sensor_data_listener, midp_object, "javax.microedition.sensor.DataListener")            \
    X(midp_transaction_listener, midp_object, "javax.microedition.payment.TransactionListener")    \
    X(midp_transaction_record, midp_object, "javax.microedition.payment.TransactionRecord")        \
    X(midp_keyboard_visibility_listener, midp_object,                                              \
      "com.nokia.mid.ui.KeyboardVisibilityListener")                                               \
    X(midp_orientation_listener, midp_object, "com.nokia.mid.ui.orientation.OrientationListener")  \
    X(midp_text_editor_listener, midp_object, "com.nokia.mid.ui.TextEditorListener")               \
    X(midp_gesture_event, midp_object, "com.nokia.mid.ui.gestures.GestureEvent")                   \
    X(midp_gesture_listener, midp_object, "com.nokia.mid.ui.gestures.GestureListener")
/* clang-format on */

#endif
